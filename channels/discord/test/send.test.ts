import { describe, expect, it } from "vitest";
import { setUp } from "./setting.ts";

describe("a send in doubt", () => {
  /** Sends into a fault, and stops the bot before it tries again. */
  async function inDoubt(kind, content = { text: "Once" }, setup = {}) {
    const setting = await setUp(setup);
    const { at, probe, group, start, until, clock } = setting;
    const bot = await start();
    const send = (on) => on.send({ ...at(group), ...content, idempotencyKey: "k", waitMs: 0 });
    await probe.inject({ kind, times: 100 });
    const failed = new Promise((resolve) => bot.on("send.retrying", resolve));
    await send(bot);
    await failed;
    await bot.stop({ drainMs: 0 });
    await probe.clearFaults();

    async function endsAs(status, afterMs, stepMs = 1000) {
      clock.skip(afterMs);
      const restarted = await start();
      await until(async () => expect((await send(restarted)).status).toBe(status), stepMs);
    }
    return { ...setting, endsAs };
  }

  it("is found in history after the nonce has lapsed, behind pages of other talk", async () => {
    const card = { title: "Order_7 *", text: "Shipped" };
    const { probe, group, shown, endsAs } = await inDoubt("accept_then_reset", { card });
    for (let count = 0; count < 250; count++) await probe.say(group, { text: "Talk" });
    await endsAs("sent", 600_000);
    expect(await shown(group)).toMatchObject([{ card: ["Order_7 *", "Shipped"] }]);
  });

  it("is sent again if history lacks it, whatever a person has written", async () => {
    const { probe, group, texts, endsAs } = await inDoubt("server_error");
    await probe.say(group, { text: "Once", addressed: false });
    await endsAs("sent", 600_000);
    expect(await texts(group)).toEqual(["Once"]);
  });

  it("is sent again behind more history than the rate limit gives at once", async () => {
    const { probe, group, texts, endsAs } = await inDoubt("server_error", undefined, {
      rateLimits: true,
    });
    for (let count = 0; count < 620; count++) await probe.say(group, { text: "Talk" });
    await endsAs("sent", 600_000, 50);
    expect(await texts(group)).toEqual(["Once"]);
  });

  it("is held where history is empty only for want of a permission", async () => {
    const { fake, group, texts, endsAs } = await inDoubt("accept_then_reset");
    fake.world.channel(group.id).denied.push("READ_MESSAGE_HISTORY");
    await endsAs("unknown", 600_000);
    expect(await texts(group)).toEqual(["Once"]);
  });

  it.for([0, 60_000])(
    "is held if a message of ours without a receipt might be it, by a clock %i ms behind",
    async (behindMs) => {
      const { group, shown, endsAs } = await inDoubt("accept_then_reset");
      const [arrived] = await shown(group);
      arrived.raw.content = "Rewritten by Discord";
      arrived.id = String(BigInt(arrived.id) - (BigInt(behindMs) << 22n));
      await endsAs("unknown", 600_000);
      expect(await shown(group)).toHaveLength(1);
    },
  );

  it("counts as sent if a moderator has deleted it since", async () => {
    const { fake, group, shown, endsAs } = await inDoubt("accept_then_reset");
    fake.platform.ledger.delete((await shown(group))[0]);
    await endsAs("sent", 0);
    expect(await shown(group)).toEqual([]);
  });
});

it("answers without a quote where it may not make one", async () => {
  const { at, fake, probe, group, start, shown } = await setUp();
  const question = await probe.say(group, { text: "Well?" });
  const bot = await start();
  await bot.send({ ...at(group), text: "Bad id", replyTo: "nonsense" });
  fake.world.channel(group.id).denied.push("READ_MESSAGE_HISTORY");
  await bot.send({ ...at(group), text: "No permission", replyTo: question.id });
  expect(await shown(group)).toMatchObject([
    { text: "Bad id", replyToId: undefined },
    { text: "No permission", replyToId: undefined },
  ]);
});

it("fails a message that is not allowed, and pauses on a bad token", async () => {
  const { at, fake, group, start } = await setUp();
  fake.world.channel(group.id).denied.push("SEND_MESSAGES");
  const bot = await start();
  const refused = await bot.send({ ...at(group), text: "Hi" });
  expect(refused).toMatchObject({ status: "failed", failure: { kind: "permission" } });
  await bot.stop();

  const revoked = await start({ adapter: { token: "no.longer.valid" } });
  const paused = new Promise((resolve) => revoked.on("account.paused", resolve));
  await revoked.send({ ...at(group), text: "Hi", waitMs: 0 });
  expect(await paused).toMatchObject({ failure: { kind: "auth" } });
});

it("lets one channel's rate limit hold up no other", async () => {
  const { at, probe, group, direct, start, texts } = await setUp();
  const bot = await start();
  await probe.inject({ kind: "rate_limit", retryAfterMs: 60_000, conversationId: group.id });
  const limited = new Promise((resolve) => bot.on("send.retrying", resolve));
  await bot.send({ ...at(group), text: "Waits", waitMs: 0 });
  expect(await limited).toMatchObject({ failure: { retryAfterMs: 60_000 } });
  await bot.send({ ...at(direct), text: "Goes" });
  expect([await texts(group), await texts(direct)]).toEqual([[], ["Goes"]]);
});

it("shows a card that no embed can hold as text, with its buttons", async () => {
  const { at, group, start, shown } = await setUp();
  const card = { title: "Log", text: "x".repeat(5000), buttons: [{ label: "More", id: "more" }] };
  await (await start()).send({ ...at(group), card });
  expect((await shown(group)).flatMap(({ text }) => text.match(/x/g) ?? [])).toHaveLength(5000);
  expect((await shown(group)).at(-1).buttons).toMatchObject([{ label: "More" }]);
});

it("puts small files in one message, and refuses one over the limit", async () => {
  const { at, group, start, shown } = await setUp();
  const bot = await start();
  const file = (size) => ({ data: new Uint8Array(size), filename: "a.bin" });
  await bot.send({ ...at(group), media: [file(1), file(2), file(2_000_000)] });
  expect((await shown(group)).map(({ media }) => media.length)).toEqual([2, 1]);
  const tooLarge = bot.send({ ...at(group), media: file(11 * 1024 * 1024) });
  await expect(tooLarge).rejects.toMatchObject({ code: "too_large" });
});

it("reacts with a custom emoji as people type it", async () => {
  const { at, group, start, shown } = await setUp();
  const bot = await start();
  const { receipt } = await bot.send({ ...at(group), text: "Hi" });
  await bot.react(receipt, "<:party:123456789012345678>");
  expect((await shown(group))[0].reactions).toEqual(["party:123456789012345678"]);
});
