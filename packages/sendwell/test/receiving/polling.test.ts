import { expect, it } from "vitest";
import { setUp } from "./world.ts";

it("recovers from two conflicts, with one poll in flight", async () => {
  const { qa, clock, start, say } = await setUp();
  let [inFlight, most] = [0, 0];
  qa.intercept = async (call, accept) => {
    if (call.method !== "poll") return accept();
    most = Math.max(most, ++inFlight);
    return accept().finally(() => inFlight--);
  };
  qa.script("poll", 409, 409);
  const bot = await start();
  await say("1", "hi");
  await clock.advance(60_000);
  expect([qa.texts(), most]).toEqual([["re: hi"], 1]);
  expect(bot.health()).toMatchObject([{ healthy: true, receiver: { status: "up" } }]);
});

it("shows endless conflicts as unhealthy, and backs off", async () => {
  const { qa, clock, start } = await setUp();
  qa.script("poll", ...Array(100).fill(409));
  const bot = await start();
  await clock.advance(120_000);
  const receiver = { status: "down", failure: { kind: "conflict" } };
  expect(bot.health()).toMatchObject([{ healthy: false, receiver }]);
  expect(qa.callsOf("poll").length).toBeLessThan(20);
});

it("gives up on a poll that hangs, and polls again", async () => {
  const { qa, clock, start, say } = await setUp();
  qa.script("poll", "hang");
  await start();
  await say("1", "hi");
  await clock.advance(125_000);
  expect(qa.texts()).toEqual(["re: hi"]);
});

const old = { type: "message", message: { id: "1", target: { kind: "direct", id: "1" } } };

it.each([
  ["nothing", { events: [] }],
  ["the same event", { events: [old] }],
  ["the same full page", { events: [old], full: true }],
])("does not spin on a platform that answers with %s at once", async (_, page) => {
  const { qa, clock, start, sleep } = await setUp();
  let polls = 0;
  async function poll() {
    polls++;
    await sleep(10);
    return { ...page, cursor: "1" };
  }
  await start({ channels: [{ ...qa.channel(), receive: { poll } }] });
  await clock.advance(5000);
  expect(polls).toBeLessThan(15);
});

it("counts a quiet long poll as up, and again after a refusal", async () => {
  const { qa, clock, start } = await setUp();
  const first = qa.hold("poll");
  const bot = await start();
  const statusAfter = (delayMs) =>
    clock.advance(delayMs).then(() => bot.health()[0].receiver.status);
  expect(await statusAfter(1000)).toBe("up");
  qa.script("poll", "hang");
  first.release(409);
  expect([await statusAfter(5000), await statusAfter(15_000)]).toEqual(["down", "up"]);
});

it("stays down while polls go unanswered", async () => {
  const { qa, clock, start } = await setUp();
  qa.script("poll", "hang", "hang");
  const bot = await start();
  await clock.advance(200_000);
  expect(bot.health()).toMatchObject([{ healthy: false }]);
});
