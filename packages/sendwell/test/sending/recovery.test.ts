import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  createWorld,
  DAY,
  file,
  HOUR,
  MINUTE,
  paragraphs,
  parts,
  SHORT,
  startWorld,
} from "./world.ts";

test.each(["native_key", "reconcile"])(
  "twelve messages behind a stalled transport arrive in order after a kill (%s)",
  async (guarantee) => {
    const w = await startWorld({ guarantee });
    w.qa.script("send", "hang", "accept_then_hang", "hang");
    const chats = ["a", "b", "c"];
    const texts = (to) => [1, 2, 3, 4].map((serial) => `${to}${serial}`);
    await Promise.all(chats.flatMap((to) => texts(to).map((text) => w.enqueue(text, { to }))));
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["b1"]);

    await w.restart();
    await w.clock.advance(MINUTE);
    for (const chat of chats) expect(w.qa.texts(chat)).toEqual(texts(chat));
  },
);

test("restarts while the channel is not ready spend no attempt", async () => {
  const w = createWorld({ connects: true, guarantee: "none" });
  w.qa.setReady(false);
  await w.start();
  const stored = await Promise.all(parts(6).map((text) => w.enqueue(text)));
  for (let restarts = 0; restarts < 10; restarts++) {
    await w.clock.advance(1000);
    await w.restart();
  }
  for (const { intentId } of stored) {
    expect(await w.bot.intent(intentId)).toMatchObject({ status: "pending", attempt: 0 });
  }
  w.qa.setReady(true);
  await w.clock.advance(MINUTE);
  expect(w.qa.texts()).toEqual(parts(6));
});

test("recovery sends only the parts that have no receipt", async () => {
  const w = await startWorld({ ...SHORT, guarantee: "none" });
  w.qa.script("send", "ok", "ok", "refuse");
  const stored = await w.enqueue(paragraphs(4));
  await w.clock.settle();
  await w.restart();
  const { receipt } = await w.outcome(stored);
  expect(w.qa.texts()).toEqual(parts(4));
  expect(receipt.platformMessageIds).toEqual(w.qa.messages().map(({ id }) => id));
});

test("a sent message is not replayed by a restart", async () => {
  const w = await startWorld({ guarantee: "none" });
  const result = await w.send("once");
  await w.restart();
  await w.clock.advance(HOUR);
  expect(w.qa.callsOf("send")).toHaveLength(1);
  expect(await w.bot.result(result.intentId)).toEqual(result);
});

test("a call cut off by a kill is held where the platform cannot tell", async () => {
  const w = await startWorld({ guarantee: "none" });
  w.qa.script("send", "accept_then_hang");
  const stored = await w.enqueue("first");
  await w.enqueue("second");
  await w.clock.settle();
  await w.restart();
  await w.clock.settle();
  expect(w.qa.texts()).toEqual(["first", "second"]);
  expect((await w.bot.held()).map(({ id }) => id)).toEqual([stored.intentId]);
});

test("an intent reads the same after a restart", async () => {
  const w = await startWorld();
  const { intentId } = await w.enqueue("**héllo** 🌍", {
    threadId: 7,
    silent: true,
    buttons: [{ label: "Yes", id: "yes" }],
    metadata: { job: [1, null, { deep: true }] },
    relation: { kind: "followup", sessionKey: "s" },
    sendAt: w.clock.now() + HOUR,
  });
  const before = await w.bot.intent(intentId);
  await w.restart();
  expect(await w.bot.intent(intentId)).toEqual(before);
  expect(before.message.metadata).toEqual({ job: [1, null, { deep: true }] });
  await w.clock.advance(HOUR);
  expect(w.qa.messages()).toMatchObject([{ text: "héllo 🌍", threadId: "7", silent: true }]);
});

test.each([
  ["plain text", { text: "hello" }],
  ["Markdown", { text: "**hello**" }],
  ["several parts", { text: paragraphs(3) }],
  ["a file alone", { media: file("a.txt") }],
  ["a reason", { text: "hello", relation: { kind: "system", reason: "audit" } }],
  ["an odd chat", { text: "hello", to: "a/b%c", threadId: "d/e", metadata: { job: 7 } }],
])("the store gives back the message that was first sent: %s", async (_name, content) => {
  const w = createWorld(SHORT);
  const channel = { ...w.qa.channel(), accountId: "second" };
  const send = vi.spyOn(channel.send, "send");
  await w.start({ channels: [channel] });
  const { intentId } = await w.send(content);
  expect((await w.bot.intent(intentId)).message).toEqual(send.mock.calls[0][0].message);
});

test("the same text from a wiped store is a new message", async () => {
  const w = await startWorld({ guarantee: "native_key" });
  await w.send("hello", { idempotencyKey: "job" });
  w.path = join(w.folder, "fresh.db");
  await w.restart();
  await w.send("hello", { idempotencyKey: "job" });
  expect(w.qa.texts()).toEqual(["hello", "hello"]);
});

test("after a long stop, a message due minutes ago is sent and one due a week ago expires", async () => {
  const w = await startWorld();
  const now = w.clock.now();
  const old = await w.enqueue("old", { sendAt: now + MINUTE });
  const recent = await w.enqueue("recent", { sendAt: now + 7 * DAY - 4 * MINUTE });
  await w.kill();
  await w.clock.advance(7 * DAY + MINUTE);
  await w.start();
  expect(await w.outcome(old)).toMatchObject({ status: "failed", failure: { kind: "cancelled" } });
  expect((await w.outcome(recent)).status).toBe("sent");
  expect(w.qa.texts()).toEqual(["recent"]);
  expect(w.eventsOf("send.expired")).toMatchObject([{ intentId: old.intentId }]);
  expect((await w.clock.until(w.bot.resend(old.intentId))).status).toBe("sent");
});

test("a file that is deleted after it was enqueued arrives, and our copy is then freed", async () => {
  const w = await startWorld();
  const path = join(w.folder, "report.pdf");
  writeFileSync(path, "the report");
  w.qa.script("upload", "hang");
  const stored = await w.enqueue({ media: { path } });
  rmSync(path);
  await w.clock.settle();
  expect(w.rows("SELECT * FROM blobs")).toHaveLength(1);
  await w.restart();
  await w.outcome(stored);
  expect(String(w.qa.messages()[0].media[0].bytes)).toBe("the report");
  expect(w.rows("SELECT * FROM blobs")).toEqual([]);
});

test("queued messages follow a chat to its new id, in order, also after a restart", async () => {
  const w = await startWorld();
  w.qa.move("42", "43");
  w.qa.script("send", "ok", "ok", "refuse");
  await Promise.all(["one", "two", "three"].map((text) => w.enqueue(text)));
  await w.clock.settle();
  await w.restart();
  await w.send("four", { to: "43" });
  await w.send("five");
  expect(w.qa.texts("43")).toEqual(["one", "two", "three", "four", "five"]);
  expect(w.qa.callsOf("send").filter(({ params }) => params.chat === "42")).toHaveLength(1);
});

test("an alias joins its chat's order, once its own backlog has gone", async () => {
  const w = createWorld();
  const withAliases = () => {
    const channel = w.qa.channel();
    const classifyError = (error) => {
      const verdict = channel.send.classifyError(error);
      return verdict?.movedTo ? { ...verdict, isAlias: true } : verdict;
    };
    return { channels: [{ ...channel, send: { ...channel.send, classifyError } }] };
  };
  await w.start(withAliases());
  w.qa.move("42", "43");
  w.qa.script("send", "ok", "refuse");
  await w.enqueue("one");
  await w.clock.settle();
  await w.enqueue("two");
  await w.clock.advance(MINUTE);
  await w.restart(withAliases());
  w.qa.script("send", "refuse");
  await w.enqueue("three", { to: "43" });
  await w.enqueue("four");
  await w.clock.advance(MINUTE);
  expect(w.qa.texts("43")).toEqual(["one", "two", "three", "four"]);
  expect(w.qa.callsOf("send").filter(({ params }) => params.chat === "42")).toHaveLength(1);
});

test("a rate limit's wait outlasts a restart", async () => {
  const w = await startWorld();
  w.qa.script("send", { retryAfterMs: 9000 });
  const stored = await w.enqueue("hello");
  await w.clock.settle();
  await w.restart();
  await w.outcome(stored);
  const [refused, accepted] = w.qa.callsOf("send");
  expect(accepted.at - refused.at).toBe(9000);
});

test("an auth pause outlasts a restart, and ends when the credential changes", async () => {
  const w = createWorld();
  const wrong = () => ({ channels: [w.qa.channel({ token: "revoked" })] });
  await w.start(wrong());
  await w.enqueue("one");
  await w.clock.settle();
  await w.restart(wrong());
  await w.enqueue("two");
  await w.clock.advance(HOUR);
  expect(w.qa.callsOf("send")).toHaveLength(1);
  expect(w.bot.health()).toMatchObject([{ healthy: false, paused: { kind: "auth" } }]);
  await w.restart();
  await w.clock.settle();
  expect(w.qa.texts()).toEqual(["one", "two"]);
});
