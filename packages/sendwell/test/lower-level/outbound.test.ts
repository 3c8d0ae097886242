import {
  classifyDurableSendRecoveryState,
  defineChannelMessageAdapter,
  sendDurableMessageBatch,
  withDurableMessageSendContext,
} from "sendwell/channel-outbound";
import { describe, expect, it } from "vitest";
import { versions } from "../live/play.ts";
import { hang, setUp } from "../receiving/world.ts";

async function open(platform = {}) {
  const world = await setUp(platform);
  const bot = await world.start();
  const params = { outbox: bot, channel: "qa", to: "1" };
  const run = (steps, more = {}) =>
    world.clock.until(withDurableMessageSendContext({ ...params, ...more }, steps));
  const preview = (ctx, text) => world.sleep(2000, ctx.previewUpdate(text));
  return { ...world, bot, params, run, preview };
}

it("sends a batch in order under one receipt, through the smallest adapter", async () => {
  const { start } = await setUp();
  const posted = [];
  const acme = defineChannelMessageAdapter({
    id: "acme",
    capabilities: { text: true },
    send: {
      send: async (_, unit) => ({ platformMessageId: `m${posted.push(unit.payload.text)}` }),
    },
  });
  const outbox = await start({ channels: [acme] });
  const batch = { outbox, channel: "acme", to: "1", payloads: ["one", "two"] };
  const { receipt } = await sendDurableMessageBatch(batch);
  expect([posted, receipt.platformMessageIds]).toEqual([
    ["one", "two"],
    ["m1", "m2"],
  ]);
});

it("classifies what recovery would do with a stored message", async () => {
  const { qa, clock, bot, params } = await open({ guarantee: "none" });
  qa.script("send", "refuse", "accept_then_reset");
  const { intentId } = await sendDurableMessageBatch({ ...params, text: "a", waitMs: 0 });
  const classify = async () => classifyDurableSendRecoveryState(await bot.intent(intentId));
  await clock.settle();
  const waiting = await classify();
  await clock.advance(120_000);
  const inDoubt = await classify();
  await clock.until(bot.resend(intentId));
  expect([waiting, inDoubt, await classify()]).toEqual(["send", "resolve_unknown", "finished"]);
});

describe("a send context", () => {
  it("renders without sending, then sends, edits and deletes", async () => {
    const { qa, run } = await open();
    await run(
      async (ctx) => {
        expect((await ctx.render()).units).toMatchObject([{ payload: { text: "one" } }]);
        expect(versions(qa)).toEqual([]);
        const { receipt } = await ctx.send();
        await ctx.delete((await ctx.edit(receipt, "two")).receipt);
        await ctx.commit();
        await expect(ctx.send()).rejects.toMatchObject({ code: "wrong_state" });
      },
      { text: "**one**" },
    );
    expect([versions(qa), qa.texts()]).toEqual([[["one", "two"]], []]);
  });

  it("turns its preview into the message, which a restart leaves alone", async () => {
    const { qa, clock, bot, start, run, preview } = await open();
    const phases = await run(async (ctx) => {
      const before = ctx.preview.phase;
      await preview(ctx, "Draft");
      await preview(ctx, "Rewritten");
      const during = ctx.preview.phase;
      await ctx.send("Final");
      return [before, during, ctx.preview.phase];
    });
    await clock.until(bot.stop());
    await start();
    expect(phases).toEqual(["idle", "previewing", "finalized"]);
    expect([versions(qa), qa.texts()]).toEqual([[["Draft", "Rewritten", "Final"]], ["Final"]]);
  });

  it.each([
    ["returns", () => {}],
    ["fails", (ctx) => ctx.fail(new Error("no"))],
    ["throws", () => Promise.reject(new Error("no"))],
    ["is aborted", (_, control) => control.abort()],
  ])("removes its preview when it %s without a message", async (_, end) => {
    const { qa, run, preview } = await open();
    const control = new AbortController();
    const steps = (ctx) => preview(ctx, "Draft").then(() => end(ctx, control));
    await run(steps, { signal: control.signal }).catch(() => {});
    expect([versions(qa), qa.texts()]).toEqual([[["Draft"]], []]);
  });

  it("removes its preview when its key has been sent already", async () => {
    const { qa, clock, run, preview } = await open();
    const steps = (ctx) => preview(ctx, "Draft").then(() => ctx.send("Final"));
    const first = await run(steps, { idempotencyKey: "job" });
    expect(await run(steps, { idempotencyKey: "job" })).toEqual(first);
    await clock.settle();
    expect(qa.texts()).toEqual(["Final"]);
  });

  it("has its preview removed by the start after a kill", async () => {
    const { qa, clock, bot, start, params } = await open();
    void withDurableMessageSendContext(params, (ctx) => hang(ctx.previewUpdate("Draft")));
    await clock.advance(1000);
    bot.life.kill();
    await start();
    expect([versions(qa), qa.texts()]).toEqual([[["Draft"]], []]);
  });

  it("refuses a preview of a message that may not be stored", async () => {
    const { run, preview } = await open();
    const running = run((ctx) => preview(ctx, "Draft"), { durability: "disabled" });
    await expect(running).rejects.toMatchObject({ code: "invalid_option" });
  });

  it.each([
    ["sends", (ctx) => ctx.send(), "unsupported"],
    ["sends other content", (ctx) => ctx.send("Other"), "unsupported"],
    ["previews", (ctx) => ctx.previewUpdate("Draft"), "invalid_option"],
  ])("never %s outside the caller's transaction", async (_, steps, code) => {
    const { qa, clock, run } = await open();
    const transaction = { query: async () => ({ rows: [] }) };
    await expect(run(steps, { text: "Paid", transaction })).rejects.toMatchObject({ code });
    await clock.advance(5000);
    expect(versions(qa)).toEqual([]);
  });

  it("notices a later message when another preview shares its conversation", async () => {
    const { qa, run, preview, params } = await open();
    await run(async (outer) => {
      await preview(outer, "Outer draft");
      await withDurableMessageSendContext(params, (inner) =>
        preview(inner, "Inner draft").then(() => inner.send("Inner")),
      );
      await outer.send("Outer");
    });
    expect(qa.texts()).toEqual(["Inner", "Outer"]);
  });
});
