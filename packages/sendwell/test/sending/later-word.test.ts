import { expect, test } from "vitest";
import { altered, createWorld, paragraphs, parts, SHORT } from "./world.ts";

const REJECTED = { rejection: { kind: "permission" } };

/** A bot whose platform reports on its sends. `report(n)` names the nth send call. */
async function startReporting(options = {}, changes = {}) {
  const w = createWorld({ ...SHORT, guarantee: "none", ...options });
  const webhook = { verify: () => true, parse: ({ text }) => [JSON.parse(text)] };
  const channels = [altered(w.qa.channel(), { receive: { webhook }, ...changes })];
  await w.start({ channels, onMessage: () => {} });
  async function report(call, word = {}) {
    const sendId = w.qa.callsOf("send")[call].params.tag;
    const body = JSON.stringify({ type: "status", sendId, ...word });
    const request = new Request("http://127.0.0.1/qa/default", { method: "POST", body });
    expect((await w.bot.fetch(request)).status).toBe(200);
  }
  return { w, report, channels };
}

test("a confirmation releases a held message, and its later parts follow", async () => {
  const { w, report } = await startReporting();
  w.qa.script("send", "accept_then_reset");
  const held = await w.send(paragraphs(2));
  await report(0, { platformMessageId: "echoed" });
  const { status, receipt } = await w.outcome(held);
  expect([status, receipt.primaryPlatformMessageId]).toEqual(["sent", "echoed"]);
  expect(w.qa.texts()).toEqual(parts(2));
});

test("a confirmation that beats a call which then times out prevents the repeat", async () => {
  const { w, report } = await startReporting({ atLeastOnce: true });
  w.qa.script("send", "accept_then_hang");
  const stored = await w.enqueue("hello", { relation: "reply" });
  await w.clock.settle();
  await report(0, { platformMessageId: "echoed" });
  expect((await w.outcome(stored)).receipt.platformMessageIds).toEqual(["echoed"]);
  expect(w.qa.texts()).toEqual(["hello"]);
});

test("a confirmation after repeats keeps the mark of a possible duplicate", async () => {
  const { w, report } = await startReporting({ atLeastOnce: true });
  w.qa.script("send", ...Array(3).fill("accept_then_reset"));
  const held = await w.send("hello", { relation: "reply" });
  await report(0);
  expect((await w.outcome(held)).receipt.possibleDuplicate).toBe(true);
});

test("a confirmation does not make a discarded message's unsent parts count as sent", async () => {
  const { w, report } = await startReporting();
  w.qa.script("send", "accept_then_reset");
  const held = await w.send(paragraphs(2));
  await w.bot.discard(held.intentId);
  await report(0);
  expect((await w.outcome(held)).status).toBe("partial_failed");
  expect(w.qa.texts()).toEqual(parts(1));
});

test("a rejection fails a sent message, whose resend takes a new key", async () => {
  const { w, report } = await startReporting({ guarantee: "native_key" });
  const sent = await w.send("hello");
  w.qa.ledger.delete(w.qa.messages()[0]);
  await report(0, REJECTED);
  expect(await w.outcome(sent)).toMatchObject({
    status: "failed",
    failure: { kind: "permission" },
  });
  expect(w.eventsOf("send.failed")).toHaveLength(1);

  await w.clock.until(w.bot.resend(sent.intentId));
  await report(0, REJECTED);
  expect((await w.outcome(sent)).status).toBe("sent");
  expect(w.qa.texts()).toEqual(["hello"]);
});

test.each([
  ["ok", "partial_failed", 1],
  ["accept_then_reset", "unknown", 0],
])(
  "a rejection of one part does not lose track of the next, which is in flight (%s)",
  async (step, status, receipts) => {
    const { w, report } = await startReporting();
    w.qa.script("send", "ok");
    const second = w.qa.hold("send");
    const stored = await w.enqueue(paragraphs(3));
    await second.reached;
    await report(0, REJECTED);
    second.release(step);
    const result = await w.outcome(stored);
    expect([result.status, result.receipt?.parts.length]).toEqual([status, receipts]);
    expect(w.qa.callsOf("send")).toHaveLength(2);
  },
);

test("a reply in doubt waits confirmWithinMs for its confirmation before it is repeated", async () => {
  const unknownSend = { atLeastOnce: ["reply"], confirmWithinMs: 20_000 };
  const { w, report } = await startReporting({}, { unknownSend });
  w.qa.script("send", "accept_then_reset");
  const stored = await w.enqueue("hello", { relation: "reply" });
  await w.clock.advance(19_000);
  await report(0);
  expect((await w.outcome(stored)).status).toBe("sent");
  expect(w.qa.texts()).toEqual(["hello"]);
});

test("time in which the bot was down does not count as waiting for a confirmation", async () => {
  const unknownSend = { atLeastOnce: ["reply"], confirmWithinMs: 20_000 };
  const { w, report, channels } = await startReporting({}, { unknownSend });
  w.qa.script("send", "accept_then_reset");
  const stored = await w.enqueue("hello", { relation: "reply" });
  await w.clock.settle();
  await w.clock.until(w.bot.stop({ drainMs: 0 }));
  await w.clock.advance(60_000);
  await w.start({ channels, onMessage: () => {} });
  await w.clock.advance(19_000);
  await report(0);
  expect((await w.outcome(stored)).status).toBe("sent");
  expect(w.qa.texts()).toEqual(["hello"]);
});
