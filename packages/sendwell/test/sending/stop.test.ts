import { expect, test } from "vitest";
import { file, HOUR, MINUTE, startWorld } from "./world.ts";

test.each(["required", "disabled"])(
  "stop finishes what was handed over just before it (%s)",
  async (durability) => {
    const w = await startWorld();
    w.qa.script("send", "refuse");
    const results = ["one", "two"].map((text) => w.enqueue(text, { durability, waitMs: MINUTE }));
    expect(await w.clock.until(w.bot.stop())).toEqual({ outbound: 0, inbound: 0 });
    expect((await Promise.all(results)).map(({ status }) => status)).toEqual(["sent", "sent"]);
    expect(w.qa.texts()).toEqual(["one", "two"]);
  },
);

test("stop reports what remains, answers its callers and leaves no timer", async () => {
  const w = await startWorld({ connects: true });
  await w.send({ media: file("a.png") });
  w.qa.script("send", "accept_then_hang", { retryAfterMs: HOUR });
  const { signal } = new AbortController();
  const callers = ["a", "b"].map((to) => w.enqueue(to, { to, signal, waitMs: HOUR }));
  await w.enqueue("scheduled", { sendAt: w.clock.now() + 2 * HOUR });
  const stoppedAt = w.clock.now() + 5000;
  expect(await w.clock.until(w.bot.stop({ drainMs: 5000 }))).toEqual({ outbound: 2, inbound: 0 });
  expect(w.clock.now()).toBe(stoppedAt);
  expect((await Promise.all(callers)).map(({ status }) => status)).toEqual(["queued", "queued"]);
  expect(w.clock.pendingTimers()).toBe(0);
  await expect(w.enqueue("late")).rejects.toMatchObject({ code: "not_running" });

  await w.bot.start();
  await w.clock.advance(2 * HOUR);
  expect(w.qa.texts().sort()).toEqual(["", "a", "b", "scheduled"]);
  expect(w.eventsOf("error")).toEqual([]);
});

test("stop does not wait for what cannot be done in time", async () => {
  const w = await startWorld();
  w.qa.script("send", { retryAfterMs: HOUR });
  await w.enqueue("hello");
  const startedAt = w.clock.now();
  await w.clock.until(w.bot.stop());
  expect(w.clock.now()).toBe(startedAt);
});

test("an immediate stop leaves no doubt, and no timer, for a call that had not begun", async () => {
  const w = await startWorld({ guarantee: "none" });
  const stored = w.enqueue("hello", { signal: new AbortController().signal, waitMs: MINUTE });
  await w.bot.stop({ drainMs: 0 });
  await w.clock.settle();
  expect(w.clock.pendingTimers()).toBe(0);
  await w.bot.start();
  expect((await w.outcome(stored)).status).toBe("sent");
});

test("a message that was never stored is reported when the bot stops without it", async () => {
  const w = await startWorld({ guarantee: "none" });
  w.qa.script("send", "hang");
  const options = { durability: "disabled", waitMs: HOUR };
  const results = Promise.all(["in flight", "waiting"].map((text) => w.enqueue(text, options)));
  await w.clock.until(w.bot.stop());
  expect((await results).map(({ status }) => status)).toEqual(["unknown", "failed"]);
  expect(w.logs.map(({ event }) => event).sort()).toEqual(["send.failed", "send.held"]);
});

test("a stop that runs out of time in a backlog cuts no call short", async () => {
  const w = await startWorld({ guarantee: "none" });
  w.qa.intercept = (_call, accept) => new Promise((wake) => w.clock.after(700, wake)).then(accept);
  await Promise.all(Array.from({ length: 30 }, (_, n) => w.enqueue(`message ${n}`)));
  const { outbound } = await w.clock.until(w.bot.stop());
  expect(outbound).toBe(30 - w.qa.texts().length);
  expect(w.rows("SELECT DISTINCT status FROM outbox ORDER BY 1")).toMatchObject([
    { status: "pending" },
    { status: "sent" },
  ]);
});
