import { runChannelInboundEvent } from "sendwell/channel-inbound";
import { withDurableMessageSendContext } from "sendwell/channel-outbound";
import { describe, expect, it } from "vitest";
import { setUp } from "./setting.ts";

it("finishes a prepared dispatcher's final after a restart, once and over its preview", async () => {
  const { at, fake, probe, group, start, listen, until, texts, turns } = await setUp();
  const outbox = await listen();
  const message = { id: "1", target: { kind: "group", id: group.id }, body: { text: "Go" } };
  const dispatch = ({ eventId }) =>
    withDurableMessageSendContext(
      { outbox, ...at(group), idempotencyKey: eventId, waitMs: 0 },
      async (ctx) => {
        ctx.previewUpdate("Draft");
        await until(() => expect(ctx.preview.phase).toBe("previewing"), 100);
        await probe.inject({ kind: "accept_then_hang", operation: "send" });
        await ctx.send(["One", "Two", "Three"]);
      },
    );
  const event = { message, addressed: true };
  const outcome = await runChannelInboundEvent({
    bot: outbox,
    channel: "discord",
    event,
    dispatch,
  });
  expect([outcome.status, turns]).toEqual(["completed", []]);
  await until(async () => expect(await texts(group)).toEqual(["One", "Two"]));
  await outbox.stop({ drainMs: 0 });

  await start();
  await until(async () => expect(await texts(group)).toContain("Three"), 100);
  expect(fake.platform.ledger.history(group.id)).toMatchObject([
    { text: "One", earlierTexts: ["Draft"] },
    { text: "Two" },
    { text: "Three" },
  ]);
});

describe("another bot answers each failure notice with one of its own", () => {
  it.for([
    ["bots are ignored", false, false, "bot", 1],
    ["bots are ignored, and they share a store", false, true, "bot", 1],
    ["bots are allowed, and they share a store", true, true, "failure_echo", 1],
    ["bots are allowed, and only the limit on bot turns can tell", true, false, "bot_loop", 3],
  ])("which stops when %s", async ([, allowBots, sharesStore, reason, notices]) => {
    const { probe, group, listen, until, shown } = await setUp();
    const onMessage = () => Promise.reject(new Error("The model is down"));
    const bot = await listen({ allowBots, maxBotTurns: 2, requireMention: false, onMessage });
    const drops = [];
    bot.on("receive.dropped", (drop) => ["self", "echo"].includes(drop.reason) || drops.push(drop));
    bot.on("send.sent", async ({ receipt }) => {
      // A notice from a bot on the same store has its id recorded there, as ours has.
      const id = sharesStore ? receipt.primaryPlatformMessageId : undefined;
      const { text } = (await shown(group)).at(-1);
      await probe.say(group, { id, text, from: "bot", addressed: false });
    });
    await probe.say(group, { text: "Hello" });
    await until(() => expect(drops).toMatchObject([{ reason }]), 200);
    expect(await shown(group)).toHaveLength(notices);
  });
});
