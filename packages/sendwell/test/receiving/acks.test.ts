import { describe, expect, it } from "vitest";
import { echo, hang, setUp } from "./world.ts";

async function receiveBy(receive, platform = {}) {
  const world = await setUp({ receive, ...platform });
  async function start(options) {
    const bot = await world.start(options);
    const target = { url: "http://127.0.0.1/qa/default", fetch: bot.fetch };
    if (receive === "webhook") world.qa.deliverTo(target);
    return bot;
  }
  return { ...world, start };
}

describe.each(["webhook", "socket", "poll"])("by %s", (receive) => {
  // What the platform still waits for: during the handler, during the send, and after it.
  it.each([
    ["after_receive_record", [0, 0, 0]],
    ["after_agent_dispatch", [1, 0, 0]],
    ["after_durable_send", [1, 1, 0]],
    ["manual", [1, 1, 1]],
  ])("acknowledges at the point that %s names", async (ackPolicy, expected) => {
    const { qa, clock, start, say, slowly, heard } = await receiveBy(receive);
    await start({ ackPolicy, onMessage: slowly(2500) });
    const sending = qa.hold("send");
    const waiting = [];
    await say("1", "slow");
    for (const step of [() => {}, () => {}, () => sending.release()]) {
      step();
      await clock.advance(2000);
      waiting.push(qa.unacknowledged());
    }
    expect(waiting).toEqual(expected);
    expect([heard, qa.texts()]).toEqual([["slow"], ["re: slow"]]);
  });

  it("acknowledges when the handler says so", async () => {
    const { qa, clock, start, say } = await receiveBy(receive);
    await start({ ackPolicy: "manual", onMessage: ({ ack }) => ack().then(ack).then(hang) });
    await say("1", "go");
    await clock.advance(1500);
    expect(qa.unacknowledged()).toBe(0);
  });

  it("acknowledges a recorded event at the platform's deadline", async () => {
    const { qa, clock, start, say, heard } = await receiveBy(receive);
    const channel = qa.channel();
    const channels = [{ ...channel, receive: { ...channel.receive, ackDeadlineMs: 3200 } }];
    await start({ channels, ackPolicy: "after_durable_send", onMessage: hang });
    await say("1", "go");
    await clock.advance(3000);
    expect(qa.unacknowledged()).toBe(1);
    await clock.advance(1500);
    expect([qa.unacknowledged(), heard]).toEqual([0, ["go"]]);
  });

  it("counts dropped and dead events as finished", async () => {
    const { qa, clock, start, say } = await receiveBy(receive);
    await start({ ackPolicy: "manual", onMessage: () => Promise.reject(new Error("no")) });
    await say("1", "beep", { from: "bot" });
    await say("2", "fail");
    await clock.advance(5000);
    expect(qa.unacknowledged()).toBe(0);
  });

  it.each(["store_unwritable", "store_busy"])(
    "acknowledges and answers nothing unsaved during %s",
    async (code) => {
      const { qa, clock, start, say, heard } = await receiveBy(receive);
      const bot = await start();
      bot.life.storeFault = code;
      await say("1", "a");
      await say("1", "b");
      await clock.advance(3000);
      expect([qa.unacknowledged(), heard, qa.texts()]).toEqual([2, [], []]);
      bot.life.storeFault = undefined;
      await clock.advance(60_000);
      expect([qa.unacknowledged(), qa.texts()]).toEqual([0, ["re: a", "re: b"]]);
    },
  );
});

it("keeps a reply that it cannot store yet, without running the handler again", async () => {
  const { qa, clock, start, say, slowly, heard } = await setUp();
  const bot = await start({ onMessage: slowly(1000) });
  await say("1", "slow");
  bot.life.storeFault = "store_unwritable";
  await clock.advance(10_000);
  expect(qa.texts()).toEqual([]);
  bot.life.storeFault = undefined;
  await clock.advance(30_000);
  expect([heard, qa.texts()]).toEqual([["slow"], ["re: slow"]]);
});

it("fails the attempt on nack, and answers once when the platform delivers again", async () => {
  const { qa, clock, start, say, events } = await receiveBy("webhook");
  await start({
    ackPolicy: "after_agent_dispatch",
    async onMessage(turn) {
      if (turn.attempt === 1) await turn.nack(new Error("not now"));
      return echo(turn);
    },
  });
  await say("1", "go");
  expect([qa.unacknowledged(), qa.texts()]).toEqual([1, []]);
  await clock.advance(20_000);
  expect([qa.unacknowledged(), qa.texts()]).toEqual([0, ["re: go"]]);
  expect(events["turn.failed"]).toMatchObject([{ reason: expect.stringContaining("not now") }]);
});

describe("the watermark", () => {
  const ackPolicy = "after_agent_dispatch";

  it("passes what is finished up to the first slow event, while later ones are answered", async () => {
    const { qa, clock, start, say, slowly } = await setUp();
    await start({ ackPolicy, onMessage: slowly(10_000) });
    for (const text of ["6", "slow 7", "8"]) await say(text, text);
    await clock.advance(5000);
    expect([qa.unacknowledged(), qa.texts()]).toEqual([2, ["re: 6", "re: 8"]]);
    expect(qa.callsOf("poll").length).toBeLessThan(15);
    await clock.advance(7000);
    expect(qa.unacknowledged()).toBe(0);
  });

  it("passes a slow event once the page is full", async () => {
    const { qa, clock, start, say, slowly } = await setUp({ pageSize: 2 });
    await start({ ackPolicy, onMessage: slowly(60_000) });
    for (const text of ["slow", "a", "b", "c"]) await say(text, text);
    await clock.advance(2000);
    expect(qa.texts()).toEqual(["re: a", "re: b", "re: c"]);
  });

  it("keeps its deadline when that falls while a poll is on its way", async () => {
    const { qa, clock, start, say, sleep } = await setUp();
    qa.intercept = (call, accept) =>
      call.method === "poll" ? sleep(10_000).then(accept) : accept();
    await start({ ackPolicy, onMessage: hang });
    await say("1", "go");
    await clock.advance(55_000);
    expect(qa.unacknowledged()).toBe(0);
  });

  it("is where a source resumes after a kill", async () => {
    const { qa, clock, start, slowly } = await setUp();
    let source;
    const receive = { start: (ctx) => new Promise(() => (source = ctx)) };
    const options = { channels: [{ ...qa.channel(), receive }], ackPolicy };
    const first = await start({ ...options, onMessage: slowly(60_000) });
    for (const text of ["6", "slow 7", "8"]) {
      const message = { id: text, target: { kind: "direct", id: text }, body: { text } };
      void source.accept([{ type: "message", message }], text);
    }
    await clock.advance(1000);
    first.life.kill();
    await start(options);
    expect(source.cursor).toBe("6");
  });
});

it("takes neither typing nor a preview for an acknowledgement", async () => {
  const { qa, clock, start, say, stream } = await setUp();
  await start({ ackPolicy: "after_agent_dispatch", onMessage: () => stream("Half", 5000) });
  await say("1", "go");
  await clock.advance(2000);
  expect([qa.callsOf("typing").length, qa.texts(), qa.unacknowledged()]).toEqual([1, ["Half"], 1]);
});
