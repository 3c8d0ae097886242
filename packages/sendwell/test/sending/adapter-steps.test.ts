import {
  classifyDurableSendRecoveryState,
  DeliveryError,
  sendDurableMessageBatch,
  withDurableMessageSendContext,
} from "sendwell/channel-outbound";
import { describe, expect, test } from "vitest";
import {
  altered,
  createWorld,
  file,
  inline,
  MINUTE,
  paragraphs,
  SHORT,
  startWorld,
} from "./world.ts";

describe("prepare", () => {
  test("leaves no doubt when it fails, and its result is stored", async () => {
    const w = await startWorld({ guarantee: "none" });
    w.qa.script("upload", "reset");
    w.qa.script("send", { retryAfterMs: MINUTE });
    const stored = await w.enqueue({ media: file("a.png") });
    await w.clock.advance(1000);
    await w.restart();
    expect((await w.outcome(stored)).status).toBe("sent");
    expect(w.qa.calls.map(({ method }) => method)).toEqual(["upload", "upload", "send", "send"]);
  });

  test.each([
    ["it has lapsed", { retryAfterMs: 2000 }, [1, 2]],
    [
      "the platform says it is spent",
      new DeliveryError("", { kind: "not_found", prepareAgain: true }),
      [1, 2],
    ],
    ["never, for a unit in doubt", "hang", [1, 1]],
  ])("runs again when: %s", async (_name, step, routes) => {
    const w = createWorld();
    const channel = w.qa.channel();
    const seen = [];
    let made = 0;
    const send = {
      needsPrepare: () => true,
      prepare: async ({ clock }) => ({ data: ++made, validUntil: clock.now() + 1000 }),
      send(ctx, unit) {
        seen.push(ctx.prepared);
        return channel.send.send({ ...ctx, prepared: undefined }, unit);
      },
    };
    await w.start({ channels: [altered(channel, { send })] });
    w.qa.script("send", step);
    expect((await w.send("hello")).status).toBe("sent");
    expect(seen).toEqual(routes);
  });

  test("can say that its route has no key", async () => {
    const w = createWorld();
    const send = { needsPrepare: () => true, prepare: async () => ({ nativeKeyWindowMs: 0 }) };
    await w.start({ channels: [altered(w.qa.channel(), { send })] });
    w.qa.script("send", "reset");
    expect((await w.send("hello")).status).toBe("unknown");
  });
});

describe("after-send hooks", () => {
  test("one that throws is tried five times, blocks nothing and causes no resend", async () => {
    const w = await startWorld({ hooks: true, guarantee: "none" });
    w.qa.script("after_commit", ...Array(5).fill(500));
    const { status, intentId } = await w.send("hello");
    await w.clock.advance(MINUTE);
    expect([status, (await w.bot.intent(intentId)).status]).toEqual(["sent", "sent"]);
    expect(w.qa.callsOf("after_commit")).toHaveLength(5);
    expect(w.eventsOf("send.hook_failed")).toMatchObject([{ intentId }]);
    expect(w.qa.texts()).toEqual(["hello"]);
  });

  test("they free the lane, and run again after a kill once the channel is connected", async () => {
    const w = await startWorld({ hooks: true, connects: true, guarantee: "none" });
    w.qa.script("after_send", "hang");
    await w.send("one");
    await w.enqueue("two");
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["one", "two"]);
    await w.kill();
    w.qa.setReady(false);
    await w.start();
    await w.clock.advance(MINUTE);
    expect(w.qa.callsOf("after_commit")).toEqual([]);
    w.qa.setReady(true);
    await w.clock.advance(MINUTE);
    expect(w.qa.callsOf("after_commit")).toHaveLength(2);
    expect(w.qa.callsOf("send")).toHaveLength(2);
  });

  test("they do not keep a partly failed message from being resent", async () => {
    const w = await startWorld({ ...SHORT, hooks: true });
    w.qa.script("send", "ok", 403);
    w.qa.script("after_send", "hang");
    const { intentId } = await w.send(paragraphs(2));
    expect((await w.clock.until(w.bot.resend(intentId))).status).toBe("sent");
  });
});

test("a receipt keeps only its own fields of what an adapter returns", async () => {
  const response = { platformMessageId: 7n, headers: { authorization: "secret" }, self: {} };
  response.self = response;
  const w = await startWorld({}, { channels: [inline({ send: async () => response })] });
  const { receipt } = await w.send("hello");
  expect(receipt.parts).toEqual([{ platformMessageId: "7", index: 0, kind: "text" }]);
});

test("a listener that throws is reported, and delivery goes on", async () => {
  const w = await startWorld();
  w.bot.on("send.queued", () => Promise.reject(new Error("listener broke")));
  expect((await w.send("hello")).status).toBe("sent");
  expect(w.eventsOf("error")).toMatchObject([{ reason: "listener broke" }]);
});

describe("the lower level", () => {
  test("a context renders without sending, and ends with its function", async () => {
    const w = await startWorld(SHORT);
    const params = { outbox: w.bot, channel: "qa", to: "42", text: paragraphs(2) };
    const ended = await withDurableMessageSendContext(params, async (ctx) => {
      expect((await ctx.render()).units).toHaveLength(2);
      expect(w.qa.calls).toEqual([]);
      await ctx.edit((await ctx.send()).receipt, "edited");
      return ctx;
    });
    await sendDurableMessageBatch({ ...params, text: "a", payloads: ["b"] });
    expect(w.qa.texts()).toEqual(["edited", "a", "b"]);
    await expect(ended.send()).rejects.toMatchObject({ code: "wrong_state" });
  });

  test.each([
    ["pending", "send"],
    ["sending", "resolve_unknown"],
    ["unknown_after_send", "resolve_unknown"],
    ["committing", "run_hooks"],
    ["sent", "finished"],
  ])("recovery of %s is %s", (status, state) => {
    expect(classifyDurableSendRecoveryState({ status })).toBe(state);
  });
});
