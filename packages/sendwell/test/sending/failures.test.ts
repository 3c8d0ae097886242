import { readFileSync } from "node:fs";
import { DeliveryError } from "sendwell/channel-outbound";
import { describe, expect, test, vi } from "vitest";
import {
  altered,
  createWorld,
  DAY,
  file,
  HOUR,
  inline,
  MINUTE,
  paragraphs,
  parts,
  SHORT,
  startWorld,
} from "./world.ts";

const refusal = (kind, more = {}) =>
  new DeliveryError(kind, { kind, certainty: "not_sent", ...more });

describe("transient", () => {
  test("refused connections are retried, and never count as maybe sent", async () => {
    const w = await startWorld({ guarantee: "none" });
    w.qa.script("send", "refuse", "refuse", "refuse");
    const { status, receipt } = await w.send("hello");
    expect([status, receipt.possibleDuplicate]).toEqual(["sent", undefined]);
    expect(w.qa.texts()).toEqual(["hello"]);
    const certainties = w.eventsOf("send.retrying").map(({ failure }) => failure.certainty);
    expect(certainties).toEqual(["not_sent", "not_sent", "not_sent"]);
  });

  test("an unreachable platform is tried, with growing waits, until the message expires", async () => {
    const w = await startWorld();
    w.qa.script("send", ...Array(100).fill("refuse"));
    const result = await w.send("hello", { expiresInMs: 5 * MINUTE });
    expect(result).toMatchObject({ status: "failed", failure: { kind: "cancelled" } });
    expect(w.qa.callsOf("send").length).toBeGreaterThan(12);
    expect(w.qa.callsOf("send").length).toBeLessThan(30);
  });

  test("a platform that answers is tried eight times", async () => {
    const w = await startWorld();
    w.qa.script("send", ...Array(9).fill(408));
    expect(await w.send("hi")).toMatchObject({ status: "failed", failure: { kind: "transient" } });
    expect(w.qa.callsOf("send")).toHaveLength(8);
  });
});

describe("rate_limit", () => {
  test("ten files arrive in order when the fourth is limited", async () => {
    const w = await startWorld();
    const names = Array.from({ length: 10 }, (_, at) => `${at}.png`);
    w.qa.script("send", "ok", "ok", "ok", "rate_limit");
    expect((await w.send({ media: names.map(file) })).status).toBe("sent");
    expect(w.qa.messages().map(({ media }) => media[0].filename)).toEqual(names);
  });

  test("it costs no attempt, however often it comes", async () => {
    const w = await startWorld();
    w.qa.script("send", ...Array(20).fill("rate_limit"));
    const { intentId } = await w.send("hello");
    expect(await w.bot.intent(intentId)).toMatchObject({ status: "sent", attempt: 1 });
  });

  test.each([
    ["conversation", ["elsewhere"]],
    ["account", []],
  ])("it holds up its %s and nothing else", async (scope, early) => {
    const w = await startWorld();
    w.qa.script("send", refusal("rate_limit", { scope, retryAfterMs: 9000 }));
    await w.enqueue("limited");
    await w.clock.settle();
    await w.enqueue("in a thread", { threadId: "1" });
    await w.enqueue("elsewhere", { to: "43" });
    await w.clock.advance(8999);
    expect(w.qa.texts()).toEqual(early);
    await w.clock.advance(1);
    expect(w.qa.texts()).toHaveLength(3);
  });

  test("a wait that is not a number becomes a backoff", async () => {
    const w = await startWorld();
    w.qa.script("send", refusal("rate_limit", { retryAfterMs: Number.NaN }));
    await w.send("hello");
    const [refused, accepted] = w.qa.callsOf("send");
    expect(accepted.at - refused.at).toBeGreaterThanOrEqual(500);
  });
});

describe("auth", () => {
  test("the credential is refreshed once, and then the account pauses until it is resumed", async () => {
    const w = createWorld();
    const refreshCredential = vi.fn(async () => {});
    await w.start({ channels: [altered(w.qa.channel(), { refreshCredential })] });
    w.qa.script("send", 401, 401);
    const { intentId } = await w.enqueue("one");
    await w.clock.advance(MINUTE);
    await w.enqueue("two", { to: "43" });
    await w.clock.advance(HOUR);
    expect(refreshCredential).toHaveBeenCalledOnce();
    expect(w.qa.callsOf("send")).toHaveLength(2);
    expect(w.eventsOf("account.paused")).toHaveLength(1);
    expect(await w.bot.result(intentId, { waitMs: 0 })).toMatchObject({
      status: "queued",
      failure: { kind: "auth" },
    });
    await w.bot.resume({ channel: "qa" });
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["one", "two"]);
  });

  test("a refresh that helps pauses nothing", async () => {
    const w = createWorld();
    await w.start({ channels: [altered(w.qa.channel(), { refreshCredential: async () => {} })] });
    w.qa.script("send", 401);
    expect((await w.send("hello")).status).toBe("sent");
    expect(w.eventsOf("account.paused")).toEqual([]);
  });

  test("a refusal of the old credential that comes after the refresh pauses nothing", async () => {
    const w = createWorld();
    await w.start({ channels: [altered(w.qa.channel(), { refreshCredential: async () => {} })] });
    const calls = [w.qa.hold("send"), w.qa.hold("send")];
    for (const to of ["a", "b"]) await w.enqueue(to, { to });
    await Promise.all(calls.map(({ reached }) => reached));
    for (const call of calls) {
      call.release(401);
      await w.clock.settle();
    }
    await w.clock.advance(MINUTE);
    expect([w.qa.texts().sort(), w.eventsOf("account.paused")]).toEqual([["a", "b"], []]);
  });

  test.each(["native_key", "reconcile"])(
    "a refresh while a message is in doubt neither loses nor repeats it (%s)",
    async (guarantee) => {
      const w = createWorld({ guarantee });
      const refreshCredential = vi.fn(async () => {});
      await w.start({ channels: [altered(w.qa.channel(), { refreshCredential })] });
      w.qa.script("send", "accept_then_reset");
      w.qa.script(guarantee === "reconcile" ? "find" : "send", 401);
      expect([(await w.send("hello")).status, w.qa.texts()]).toEqual(["sent", ["hello"]]);
      expect(refreshCredential).toHaveBeenCalledOnce();
    },
  );

  test("a paused message still expires", async () => {
    const w = await startWorld();
    const startedAt = w.clock.now();
    w.qa.script("send", 401);
    expect((await w.send("hello")).failure.kind).toBe("cancelled");
    expect(w.clock.now() - startedAt).toBe(DAY);
  });
});

describe("refusals", () => {
  test("permission fails one message, frees its lane, and can be retried by hand", async () => {
    const w = await startWorld(SHORT);
    w.qa.script("send", "ok", 403);
    const result = await w.send(paragraphs(3));
    expect(result).toMatchObject({ status: "partial_failed", failure: { kind: "permission" } });
    expect(result.receipt.parts).toHaveLength(1);
    await w.send("next");
    expect((await w.clock.until(w.bot.resend(result.intentId))).status).toBe("sent");
    expect(w.qa.texts()).toEqual([parts(1)[0], "next", ...parts(3).slice(1)]);
  });

  test("invalid_payload takes the fallback, which survives a kill, under a key of its own", async () => {
    const w = await startWorld();
    w.qa.script("send", 400, "refuse");
    const stored = await w.enqueue("**bold**");
    await w.clock.settle();
    await w.restart();
    expect((await w.outcome(stored)).status).toBe("sent");
    const [rich, , plain] = w.qa.callsOf("send").map(({ params }) => params);
    expect([rich.markup.length, plain.markup]).toEqual([1, undefined]);
    expect(plain.key).not.toBe(rich.key);
  });

  test("a fallback of several parts is stored whole before the first of them goes", async () => {
    const w = createWorld();
    const fallback = (unit) => parts(3).map((text) => ({ ...unit, payload: { text } }));
    await w.start({ channels: [altered(w.qa.channel(), { render: { fallback } })] });
    w.qa.script("send", 400, "accept_then_hang");
    const stored = await w.enqueue("refused");
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(parts(1));
    // The new bot cannot make these parts, so they can only come from the store.
    await w.restart();
    const { receipt } = await w.outcome(stored);
    const ids = w.qa.messages().map(({ id }) => id);
    expect(w.qa.texts()).toEqual(parts(3));
    expect(receipt).toMatchObject({ platformMessageIds: ids, primaryPlatformMessageId: ids[0] });
  });

  test("invalid_payload fails where there is no fallback", async () => {
    const w = await startWorld();
    w.qa.script("send", 400);
    expect((await w.send("plain")).failure.kind).toBe("invalid_payload");
    expect(w.qa.callsOf("send")).toHaveLength(1);
  });

  test("a fallback during a resend does not repeat the parts that follow it", async () => {
    const w = createWorld(SHORT);
    const fallback = (unit) => ["a", "b"].map((text) => ({ ...unit, payload: { text } }));
    await w.start({ channels: [altered(w.qa.channel(), { render: { fallback } })] });
    w.qa.script("send", 403, "ok", 400);
    const { intentId } = await w.send(paragraphs(2), { atomicity: "best_effort_parts" });
    const { receipt } = await w.clock.until(w.bot.resend(intentId));
    expect(w.qa.texts()).toEqual(["this is part no 2", "a", "b"]);
    expect(receipt.parts.map(({ index }) => index)).toEqual([0, 1, 2]);
  });

  test("not_found drops a quote that has vanished, and otherwise fails", async () => {
    const w = await startWorld();
    const question = w.qa.say("42", "question");
    w.qa.ledger.delete(question);
    expect((await w.send("answer", { replyTo: question.id })).status).toBe("sent");
    expect(w.qa.messages()).toMatchObject([{ text: "answer", replyToId: undefined }]);
    w.qa.script("send", 404);
    expect((await w.send("lost chat")).failure.kind).toBe("not_found");
  });

  test("conflict means sent only after our own doubtful call with that key", async () => {
    const w = await startWorld();
    w.qa.script("send", "accept_then_reset", 409, 409);
    expect((await w.send("ours")).status).toBe("sent");
    expect(await w.send("new")).toMatchObject({ status: "failed", failure: { kind: "conflict" } });
  });
});

test("an error that nobody classifies is maybe sent", async () => {
  const w = await startWorld({}, { channels: [inline({ send: () => Promise.reject("odd") })] });
  expect(await w.send("hello")).toMatchObject({
    status: "unknown",
    failure: { kind: "unknown", certainty: "maybe_sent", message: "odd" },
  });
});

test("a token in a network error reaches no result, log, event or stored row", async () => {
  const token = "123:very/secret";
  const w = await startWorld({ guarantee: "none", token });
  const cause = new Error(`GET /bot${encodeURIComponent(token)}/send`);
  w.qa.script(
    "send",
    new Error(`request to https://api.invalid/bot${token}/send failed`, { cause }),
  );
  const result = await w.send("hello");
  const seen = JSON.stringify([result, w.logs, w.events, await w.bot.held()]);
  const stored = [w.path, `${w.path}-wal`].map((path) => readFileSync(path, "latin1")).join();
  for (const text of [seen, stored]) {
    expect(text).toContain("bot[redacted]/send failed");
    expect(text).not.toMatch(/very(\/|%2F)secret/);
  }
});
