import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSendwell, STAY_SILENT } from "sendwell";
import { describe, expect, test, vi } from "vitest";
import { startWorld } from "./world.ts";

describe("an idempotency key", () => {
  const KEY = { idempotencyKey: "job-7" };

  test("gives concurrent and later callers one message and one result", async () => {
    const w = await startWorld({ guarantee: "none" });
    const call = () => w.enqueue("done", { ...KEY, waitMs: 1000 });
    const results = await w.clock.until(Promise.all([call(), call(), call()]));
    await w.restart();
    results.push(await call());
    expect(results[0].status).toBe("sent");
    for (const result of results) expect(result).toEqual(results[0]);
    expect(w.qa.texts()).toEqual(["done"]);
  });

  test("answers with a failure too, without trying again", async () => {
    const w = await startWorld();
    w.qa.script("send", 403);
    expect(await w.send("done", KEY)).toEqual(await w.send("done", KEY));
    expect(w.qa.callsOf("send")).toHaveLength(1);
  });

  test.each([{ text: "other" }, { to: "43" }])("is refused with %j", async (change) => {
    const w = await startWorld();
    const [, second] = await Promise.allSettled([
      w.enqueue("done", KEY),
      w.enqueue("done", { ...KEY, ...change }),
    ]);
    expect(second.reason.code).toBe("idempotency_conflict");
    expect(w.rows("SELECT id FROM outbox")).toHaveLength(1);
  });

  test("runs the hook once, and needs no file that has gone since", async () => {
    const beforeSend = vi.fn(() => `stamped ${Math.random()}`);
    const w = await startWorld({}, { beforeSend });
    const path = join(w.folder, "a.txt");
    writeFileSync(path, "a");
    const call = () => w.send({ text: "done", media: { path } }, KEY);
    await Promise.all([1, 2].map(() => w.enqueue({ text: "done", media: { path } }, KEY)));
    rmSync(path);
    expect((await call()).status).toBe("sent");
    expect(beforeSend).toHaveBeenCalledOnce();
    expect(w.qa.texts()).toHaveLength(1);
  });
});

describe("beforeSend", () => {
  test("rewrites a message once, whatever retries and restarts follow", async () => {
    const beforeSend = vi.fn(({ payload }) => payload.text.replace("1234", "####"));
    const w = await startWorld({}, { beforeSend });
    w.qa.script("send", "refuse");
    const stored = await w.enqueue("PIN 1234");
    await w.restart({ beforeSend });
    await w.outcome(stored);
    expect(w.qa.texts()).toEqual(["PIN ####"]);
    expect(beforeSend).toHaveBeenCalledOnce();
    expect(w.rows("SELECT body FROM outbox")[0].body).not.toContain("PIN 1234");
  });

  test("cancels with false, refuses with a throw, and a slow one keeps the order", async () => {
    const slow = Promise.withResolvers();
    const decisions = { slow: () => slow.promise, no: () => false, bad: () => JSON.parse("{") };
    const w = await startWorld({}, { beforeSend: ({ payload }) => decisions[payload.text]?.() });
    const calls = Promise.allSettled(["slow", "no", "bad", "fast"].map((text) => w.enqueue(text)));
    await w.clock.settle();
    slow.resolve();
    const [, cancelled, refused] = await calls;
    await w.clock.settle();
    expect(cancelled.value).toEqual({ status: "suppressed", reason: "cancelled_by_hook" });
    expect(refused.reason).toBeInstanceOf(SyntaxError);
    expect(w.qa.texts()).toEqual(["slow", "fast"]);
  });

  test("one that takes over 30 s refuses its message for good, and frees its lane", async () => {
    const late = Promise.withResolvers();
    const beforeSend = ({ payload }) => (payload.text === "stuck" ? late.promise : undefined);
    const w = await startWorld({}, { beforeSend });
    const calls = Promise.allSettled(["stuck", "next"].map((text) => w.enqueue(text)));
    await w.clock.advance(29_999);
    expect(w.qa.texts()).toEqual([]);
    await w.clock.advance(1);
    late.resolve("too late");
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["next"]);
    expect((await calls)[0].reason).toMatchObject({ code: "hook_timeout" });
    expect(w.clock.pendingTimers()).toBe(0);
  });
});

test.each([
  [" \r\n", "empty"],
  ["\uFEFF", "empty"],
  [` ${STAY_SILENT}\r\n`, "silent"],
])("%j is suppressed as %s", async (text, reason) => {
  const w = await startWorld();
  expect(await w.send(text)).toEqual({ status: "suppressed", reason });
  expect(w.rows("SELECT id FROM outbox")).toEqual([]);
});

test("a BOM, CRLF, and a numeric or padded id give what clean input gives", async () => {
  const w = await startWorld();
  await w.send("\uFEFFone\r\ntwo", { to: 42 });
  await w.send("\uFEFFone\r\ntwo", { to: " 42\n", format: "plain" });
  expect(w.qa.texts("42")).toEqual(["one\ntwo", "one\ntwo"]);
});

test.each([
  ["an unknown channel", { channel: "nope" }, "unknown_channel", /"nope".*qa\/default/],
  ["an unknown account", { accountId: "nope" }, "unknown_channel", /qa\/nope/],
  ["an empty target", { to: "  " }, "invalid_target", /to is empty/],
  ["a missing target", { to: undefined }, "invalid_target", /to is empty/],
  ["a target with a line break", { to: "4\r\n2" }, "invalid_target", /line break/],
  ["a rounded id", { to: 2 ** 60 }, "invalid_target", /as a string/],
  ["oversized text", { text: "é".repeat(524_289) }, "too_large", /1 MB/],
  ["no content", { text: undefined }, "invalid_message", /nothing to send/],
  ["text that is a number", { text: 7 }, "invalid_message", /must be a string/],
  ["metadata that is not JSON", { metadata: { id: 1n } }, "invalid_message", /metadata/],
  ["native content that is not JSON", { native: { id: 1n } }, "invalid_message", /native/],
  ["a time in seconds", { sendAt: 1_900_000_000 }, "invalid_option", /milliseconds/],
  ["a misspelt policy", { durability: "best-effort" }, "invalid_option", /best_effort/],
  ["an empty key", { idempotencyKey: "" }, "invalid_option", /key/],
])("%s is refused, and nothing is stored", async (_name, change, code, message) => {
  const w = await startWorld();
  const refused = w.enqueue("hello", change);
  await expect(refused).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  expect((await w.send("next")).status).toBe("sent");
});

test("a bot that is not running says so", async () => {
  const { qa } = await startWorld();
  const refused = createSendwell({ channels: [qa.channel()] }).send({
    channel: "qa",
    to: 1,
    text: "a",
  });
  await expect(refused).rejects.toMatchObject({ code: "not_running" });
});
