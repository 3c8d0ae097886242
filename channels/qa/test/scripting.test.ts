import { manualClock } from "@sendwell/testing";
import { createSendwell, sqliteStore } from "sendwell";
import { expect, onTestFinished, test } from "vitest";
import { type QaOptions, type QaStep, qaPlatform } from "../src/index.ts";

async function start(options: QaOptions = {}) {
  const clock = manualClock();
  const qa = qaPlatform({ ...options, clock });
  const bot = createSendwell({
    channels: [qa.channel()],
    store: sqliteStore({ path: ":memory:" }),
    clock,
    logger: false,
    onMessage: ({ message }) => `You said: ${message.body?.text}`,
  });
  await bot.start();
  onTestFinished(() => clock.until(bot.stop({ drainMs: 0 })).then(() => {}));
  const send = (text: string) => bot.send({ channel: "qa", to: "42", text, waitMs: 600_000 });
  return { clock, qa, send };
}

test.each<[QaStep, string, number]>([
  ["refuse", "sent", 1],
  ["rate_limit", "sent", 1],
  [403, "failed", 0],
  ["server_error", "unknown", 0],
  ["reset", "unknown", 0],
  ["hang", "unknown", 0],
  ["accept_then_reset", "unknown", 1],
  ["accept_then_hang", "unknown", 1],
  [new Error("Unheard of"), "unknown", 0],
  [{ acceptThenThrow: new Error("Too late") }, "unknown", 1],
])("the step %o ends a keyless send as %s, with %i copies", async (step, status, copies) => {
  const { clock, qa, send } = await start({ guarantee: "none" });
  qa.script("send", step);
  expect((await clock.until(send("hi"))).status).toBe(status);
  expect(qa.texts("42")).toHaveLength(copies);
});

test("a reply arrives once through an outage and a lost answer", async () => {
  const { clock, qa } = await start({ guarantee: "reconcile" });
  qa.script("send", "refuse", "accept_then_reset");
  qa.say("42", "hello");
  await clock.advance(60_000);
  expect(qa.texts("42")).toEqual(["You said: hello"]);
  expect(qa.callsOf("send")).toHaveLength(2);
});

test("a held call shows nothing until it is released", async () => {
  const { clock, qa, send } = await start();
  const hold = qa.hold("send");
  const sending = send("hi");
  await clock.until(hold.reached);
  expect(qa.texts()).toEqual([]);
  hold.release();
  expect((await sending).status).toBe("sent");
});

test("no send is made while the platform is not ready", async () => {
  const { clock, qa, send } = await start({ connects: true });
  qa.setReady(false);
  await clock.settle();
  const sending = send("hi");
  await clock.advance(60_000);
  expect(qa.callsOf("send")).toEqual([]);
  qa.setReady(true);
  expect((await clock.until(sending)).status).toBe("sent");
});

test("a moved chat refuses with its new id", async () => {
  const { clock, qa, send } = await start();
  qa.move("42", "43");
  await clock.until(send("hi"));
  expect([qa.texts("42"), qa.texts("43")]).toEqual([[], ["hi"]]);
});
