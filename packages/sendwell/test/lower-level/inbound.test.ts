import { createGatewayFailureOrigin } from "sendwell";
import {
  createMessageReceiveContext,
  dispatchChannelInboundReply,
  runChannelInboundEvent,
  shouldDropOpenClawEcho,
} from "sendwell/channel-inbound";
import { withDurableMessageSendContext } from "sendwell/channel-outbound";
import { describe, expect, it, vi } from "vitest";
import { hang, IMAGE, setUp } from "../receiving/world.ts";

const content = { id: "m", target: { kind: "direct", id: "1" }, body: { text: "hi" } };
const message = { ...content, channel: "qa", accountId: "default", direction: "inbound" };

describe("createMessageReceiveContext", () => {
  it.each([
    [undefined, [true, true, true]],
    ["after_agent_dispatch", [false, true, true]],
    ["after_durable_send", [false, false, true]],
    ["manual", [false, false, false]],
  ])("says when %s allows the acknowledgement", (ackPolicy, expected) => {
    const { shouldAckAfter } = createMessageReceiveContext({ message, ackPolicy });
    expect(["receive_record", "agent_dispatch", "durable_send"].map(shouldAckAfter)).toEqual(
      expected,
    );
  });

  it("acknowledges once for concurrent callers, again after a failure, and for good", async () => {
    const onAck = vi.fn().mockRejectedValueOnce(new Error("offline"));
    const onNack = vi.fn();
    const ctx = createMessageReceiveContext({ message, onAck, onNack });
    await expect(ctx.ack()).rejects.toThrow("offline");
    await Promise.all([ctx.ack(), ctx.ack(), ctx.nack("too late")]);
    expect([onAck.mock.calls.length, onNack.mock.calls, ctx.ackState]).toEqual([2, [], "acked"]);
  });

  it("passes a refusal on once", async () => {
    const onNack = vi.fn();
    const ctx = createMessageReceiveContext({ message, onNack });
    await Promise.all([ctx.nack("full"), ctx.nack("again")]);
    expect([onNack.mock.calls, ctx.ackState]).toEqual([[["full"]], "nacked"]);
  });
});

it("drops an echo only when a bot in a room carries the failure tag", () => {
  const origin = createGatewayFailureOrigin("missing_api_key");
  const tagged = { origin, isBotAuthor: true, isRoomish: true };
  const changes = [{ isBotAuthor: false }, { isRoomish: false }, { origin: { source: "user" } }];
  expect(shouldDropOpenClawEcho(tagged)).toBe(true);
  for (const change of [...changes, { origin: undefined }]) {
    expect(shouldDropOpenClawEcho({ ...tagged, ...change })).toBe(false);
  }
});

describe("runChannelInboundEvent", () => {
  const run = (bot, more = {}) =>
    runChannelInboundEvent({ bot, channel: "qa", event: { message: content }, ...more });

  it("records, answers and then recognises an event", async () => {
    const { qa, start, events } = await setUp();
    const bot = await start();
    const { status, intentId } = await run(bot);
    expect([status, (await bot.result(intentId)).status]).toEqual(["completed", "sent"]);
    expect((await run(bot)).status).toBe("duplicate");
    expect([qa.texts(), events.error]).toEqual([["re: hi"], []]);
  });

  it("applies the gates before a prepared dispatcher", async () => {
    const dispatch = vi.fn();
    const bot = await (await setUp()).start({ allowFrom: [] });
    expect(await run(bot, { dispatch })).toMatchObject({
      status: "dropped",
      reason: "not_allowed",
    });
    expect(dispatch).not.toHaveBeenCalled();
  });

  it.each([
    ["completed", () => "a value that is no reply"],
    ["dead", () => Promise.reject(new Error("no"))],
  ])("sends nothing around a prepared dispatcher that ends as %s", async (status, end) => {
    const { qa, clock, start, sleep, heard } = await setUp();
    const dispatch = ({ progress }) => sleep(2000, progress("Working")).then(end);
    expect(await clock.until(run(await start(), { dispatch }))).toMatchObject({ status });
    await clock.advance(5000);
    expect([heard, qa.callsOf("send")]).toEqual([[], []]);
  });

  it("puts a prepared dispatcher's finals through the send context, so that they survive a kill", async () => {
    const { qa, clock, start, sleep, heard } = await setUp();
    const outbox = await start();
    qa.script("edit", "refuse");
    const dispatch = ({ message, eventId }) => {
      const to = { outbox, channel: "qa", to: message.target, idempotencyKey: eventId, waitMs: 0 };
      return withDurableMessageSendContext(to, async (ctx) => {
        await sleep(2000, ctx.previewUpdate("Draft"));
        await ctx.send(["One", "Two"]);
      });
    };
    expect((await clock.until(run(outbox, { dispatch }))).status).toBe("completed");
    expect(qa.texts()).toEqual(["Draft"]);
    outbox.life.kill();
    await start();
    await clock.advance(5000);
    expect([qa.texts(), heard]).toEqual([["One", "Two"], []]);
  });

  it("keeps an event for its own dispatcher after a kill", async () => {
    const { qa, clock, start, heard } = await setUp();
    const first = await start();
    void run(first, { dispatch: hang });
    await clock.settle();
    first.life.kill();
    const bot = await start();
    expect(await bot.deadLetters()).toHaveLength(1);
    const dispatch = vi.fn();
    expect((await clock.until(run(bot, { dispatch }))).status).toBe("completed");
    expect([dispatch.mock.calls.length, heard, qa.texts()]).toEqual([1, [], []]);
  });

  it("answers queued when the bot stops first", async () => {
    const { clock, start } = await setUp();
    const bot = await start({ onMessage: hang });
    const running = run(bot);
    await clock.until(bot.stop({ drainMs: 100 }));
    expect([(await running).status, bot.life.timers()]).toEqual(["queued", 0]);
  });
});

describe("dispatchChannelInboundReply", () => {
  async function open(platform = {}) {
    const world = await setUp(platform);
    const outbox = await world.start();
    const deliver = vi.fn(async ({ text }) => `id of ${text}`);
    const dispatch = (reply, more = {}) =>
      world.clock.until(dispatchChannelInboundReply({ outbox, message, reply, ...more }));
    return { ...world, outbox, deliver, dispatch };
  }

  it("answers the message durably and once, with the platform's ids", async () => {
    const { qa, dispatch, stream, outbox } = await open();
    const { status, result } = await dispatch(stream("Hel", "lo"));
    expect((await dispatch("Other words")).result).toEqual(result);
    expect([status, qa.texts("1")]).toEqual(["handled_visible", ["Hello"]]);
    expect(result.receipt.platformMessageIds).toEqual([qa.messages()[0].id]);
    expect((await outbox.intent(result.intentId)).message.relation.kind).toBe("reply");
  });

  it.each([undefined, "", "NO_REPLY"])("has nothing to send for %j", async (reply) => {
    const { dispatch, deliver } = await open();
    expect((await dispatch(reply)).status).toBe("handled_no_send");
    expect((await dispatch(reply, { deliver })).delivered).toEqual([]);
  });

  it("uses only the caller's deliver, stores nothing, and returns its ids", async () => {
    const { qa, session, dispatch, deliver } = await open();
    const delivered = ["id of a", "id of b"];
    expect(await dispatch(["a", "b"], { deliver })).toEqual({
      status: "not_applicable",
      delivered,
    });
    expect([qa.callsOf("send"), await session.list("outbox", { limit: 1 })]).toEqual([[], []]);
  });

  it("keeps a direct message's reply callback as the only target, even when it fails", async () => {
    const { qa, clock, dispatch, deliver } = await open();
    deliver.mockRejectedValueOnce(new Error("The relay is down"));
    await expect(dispatch("a", { deliver })).rejects.toThrow("The relay is down");
    await dispatch({ text: "b", media: IMAGE }, { deliver });
    await clock.advance(120_000);
    expect(deliver.mock.calls.map(([{ text }]) => text)).toEqual(["a", "b"]);
    expect(qa.callsOf("send")).toEqual([]);
  });

  it("replays every payload after a kill, to the target that the caller named", async () => {
    const { qa, clock, start, outbox, dispatch, deliver } = await open();
    qa.script("send", "ok", "refuse");
    await dispatch(["a", "b", "c"], { deliver, durable: { to: "2" }, waitMs: 0 });
    outbox.life.kill();
    await start();
    await clock.advance(5000);
    expect([qa.texts("1"), qa.texts("2"), deliver.mock.calls]).toEqual([[], ["a", "b", "c"], []]);
  });

  it("falls back on deliver when the channel lacks a flag, and never after a failure", async () => {
    const { qa, dispatch, deliver } = await open({ capabilities: { media: false } });
    const options = { deliver, durable: { to: "1" } };
    const unsupported = { status: "unsupported", delivered: ["id of a"] };
    expect(await dispatch({ text: "a", media: IMAGE }, options)).toEqual(unsupported);
    qa.script("send", 403);
    expect(await dispatch("b", options)).toMatchObject({ status: "failed", delivered: [] });
  });
});
