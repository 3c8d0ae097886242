import { DeliveryError } from "sendwell/channel-outbound";
import { describe, expect, test } from "vitest";
import { setUp } from "../receiving/world.ts";
import {
  altered,
  createWorld,
  HOUR,
  inline,
  MINUTE,
  paragraphs,
  parts,
  SHORT,
  startWorld,
} from "./world.ts";

describe("with a native key", () => {
  test("a part that times out is repeated under its key, and no other part is", async () => {
    const w = await startWorld(SHORT);
    w.qa.script("send", "ok", "ok", "accept_then_hang");
    const { receipt } = await w.send(paragraphs(5));
    const keys = w.qa.callsOf("send").map(({ params }) => params.key);
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 2, 2, 4, 5]);
    expect(w.qa.texts()).toEqual(parts(5));
    expect(receipt.possibleDuplicate).toBeUndefined();
  });

  test("a reset stays in doubt when the next try is refused", async () => {
    const w = await startWorld();
    w.qa.script("send", "accept_then_reset", "refuse", 403);
    expect(await w.send("hello")).toMatchObject({
      status: "unknown",
      failure: { certainty: "maybe_sent" },
    });
  });

  test("a unit in doubt takes no fallback, and each request is a recorded attempt", async () => {
    const w = await startWorld();
    w.qa.script("send", "accept_then_hang", 400);
    const { status, intentId } = await w.send("**bold**");
    expect(status).toBe("unknown");
    expect(w.qa.callsOf("send").map(({ params }) => params.markup?.length)).toEqual([1, 1]);
    expect((await w.bot.intent(intentId)).attempt).toBe(2);
    expect(w.qa.texts()).toEqual(["bold"]);
  });

  test.each([
    ["drops no quote", 404],
    ["switches no route", new DeliveryError("", { kind: "not_found", prepareAgain: true })],
  ])("a unit in doubt %s", async (_name, refusal) => {
    const w = await startWorld();
    const { receipt } = await w.send("question");
    w.qa.script("send", "accept_then_reset", refusal);
    const { status } = await w.send("answer", { replyTo: receipt.primaryPlatformMessageId });
    expect([status, w.qa.texts()]).toEqual(["unknown", ["question", "answer"]]);
    expect(w.qa.callsOf("send")).toHaveLength(3);
  });

  test("the key is not trusted once its window has closed", async () => {
    const w = await startWorld({ keyWindowMs: 5 * MINUTE });
    w.qa.script("send", "accept_then_hang");
    const stored = await w.enqueue("hello");
    await w.clock.settle();
    await w.kill();
    await w.clock.advance(6 * MINUTE);
    await w.start();
    expect((await w.outcome(stored)).status).toBe("unknown");
    expect(w.qa.texts()).toEqual(["hello"]);
  });

  test("the window is checked again after a slow commit, just before the call", async () => {
    const { qa, clock, start, session, sleep } = await setUp({ keyWindowMs: 5 * MINUTE });
    const bot = await start();
    qa.script("send", "accept_then_reset");
    const sending = bot.send({ channel: "qa", to: "42", text: "hello", waitMs: HOUR });
    await clock.settle();
    const { commit } = session;
    session.commit = (writes) => {
      session.commit = commit;
      return sleep(6 * MINUTE).then(() => commit(writes));
    };
    expect([(await clock.until(sending)).status, qa.texts()]).toEqual(["unknown", ["hello"]]);
  });

  test("the window counts from the first attempt", async () => {
    const w = await startWorld({ keyWindowMs: 2 * MINUTE });
    w.qa.script("send", ...Array(8).fill("accept_then_hang"));
    expect((await w.send("hello")).status).toBe("unknown");
    expect(w.qa.texts()).toEqual(["hello"]);
  });
});

describe("with reconciliation", () => {
  const RECONCILE = { guarantee: "reconcile", settleMs: 10_000 };

  test("recovery looks before it replays", async () => {
    const w = await startWorld(RECONCILE);
    w.qa.script("send", "accept_then_hang");
    const stored = await w.enqueue("hello");
    await w.clock.settle();
    await w.restart();
    const { receipt } = await w.outcome(stored);
    expect(w.qa.calls.map(({ method }) => method)).toEqual(["send", "find"]);
    expect(receipt.platformMessageIds).toEqual([w.qa.messages()[0].id]);
  });

  test("not_sent is not believed while the first request can still land", async () => {
    const w = await startWorld(RECONCILE);
    w.qa.script("send", (_call, accept) => {
      w.clock.after(9000, accept);
      throw Object.assign(new Error("cut"), { code: "ECONNRESET" });
    });
    expect((await w.send("slow")).status).toBe("sent");
    await w.clock.advance(MINUTE);
    expect(w.qa.texts()).toEqual(["slow"]);
  });

  test("a settled not_sent allows a replay", async () => {
    const w = await startWorld(RECONCILE);
    w.qa.script("send", "reset");
    const { receipt } = await w.send("hello");
    const [first, second] = w.qa.callsOf("send");
    expect(second.at - first.at).toBe(10_000);
    expect([w.qa.texts(), receipt.possibleDuplicate]).toEqual([["hello"], undefined]);
  });

  test("a match that another receipt holds does not count", async () => {
    const w = await startWorld(RECONCILE);
    const { receipt } = await w.send("same text");
    w.qa.script("send", "reset");
    w.qa.intercept = (call, accept) =>
      call.method === "find" ? { id: receipt.primaryPlatformMessageId } : accept();
    expect((await w.send("same text")).status).toBe("unknown");
  });

  test("unresolved is asked again for a while, and then held, even for a reply", async () => {
    const w = createWorld(RECONCILE);
    const reconcileUnknownSend = async () => ({ status: "unresolved" });
    const unknownSend = { atLeastOnce: ["reply"] };
    await w.start({
      channels: [altered(w.qa.channel(), { send: { reconcileUnknownSend }, unknownSend })],
    });
    w.qa.script("send", "reset");
    const startedAt = w.clock.now();
    expect((await w.send("hello", { relation: "reply" })).status).toBe("unknown");
    expect(w.clock.now() - startedAt).toBeGreaterThan(MINUTE);
    expect(w.clock.now() - startedAt).toBeLessThan(10 * MINUTE);
    expect(w.qa.callsOf("send")).toHaveLength(1);
  });
});

describe("with neither", () => {
  const AT_LEAST_ONCE = { guarantee: "none", atLeastOnce: true };

  test.each([
    [{ relation: "reply" }, "sent", 2],
    [{ relation: "followup" }, "sent", 2],
    [{ relation: "broadcast" }, "unknown", 1],
    [{}, "unknown", 1],
    [{ relation: "reply", onUnknown: "hold" }, "unknown", 1],
    [{ onUnknown: "resend" }, "sent", 2],
  ])("%j ends as %s", async (options, status, copies) => {
    const w = await startWorld(AT_LEAST_ONCE);
    w.qa.script("send", "accept_then_reset");
    const result = await w.send("hello", options);
    expect(result.status).toBe(status);
    expect(w.qa.texts()).toHaveLength(copies);
    expect(result.receipt.possibleDuplicate ?? false).toBe(copies > 1);
  });

  test("a reply is sent again at most twice, kills included, and a refusal is not a repeat", async () => {
    const w = await startWorld(AT_LEAST_ONCE);
    w.qa.script("send", "accept_then_hang", "refuse", ...Array(5).fill("accept_then_hang"));
    const stored = await w.enqueue("hello", { relation: "reply" });
    for (let kills = 0; kills < 5; kills++) {
      await w.clock.advance(5000);
      await w.restart();
    }
    expect((await w.outcome(stored)).status).toBe("unknown");
    expect(w.qa.texts()).toHaveLength(3);
  });

  test("later parts wait with a held one, and a resend sends only what is missing", async () => {
    const w = await startWorld({ ...SHORT, guarantee: "none" });
    w.qa.script("send", "ok", "ok", "hang");
    const { status, intentId, receipt } = await w.send(paragraphs(5));
    expect([status, receipt.parts.length]).toEqual(["unknown", 2]);
    expect(w.eventsOf("send.held")).toMatchObject([{ intentId }]);
    await w.restart();
    await w.clock.advance(HOUR);
    expect(w.qa.texts()).toEqual(parts(2));
    expect((await w.bot.held())[0].batch.units).toHaveLength(5);

    const resent = await w.clock.until(w.bot.resend(intentId));
    expect(w.qa.texts()).toEqual(parts(5));
    const marked = resent.receipt.parts.filter((part) => part.possibleDuplicate);
    expect(marked).toMatchObject([{ index: 2 }]);
    expect(await w.bot.held()).toEqual([]);
  });

  test("under best_effort_parts the later parts go on", async () => {
    const w = await startWorld({ ...SHORT, guarantee: "none" });
    w.qa.script("send", "ok", "reset");
    const result = await w.send(paragraphs(3), { atomicity: "best_effort_parts" });
    expect(result.status).toBe("unknown");
    expect(w.qa.texts()).toEqual(["this is part no 1", "this is part no 3"]);
  });

  test("a held message stays in doubt when its resend is refused", async () => {
    const w = await startWorld({ guarantee: "none" });
    w.qa.script("send", "accept_then_reset", 403);
    const { intentId } = await w.send("hello");
    expect((await w.clock.until(w.bot.resend(intentId))).status).toBe("unknown");
    expect(await w.bot.held()).toHaveLength(1);
  });

  test("a discarded message leaves the list, and is never called failed", async () => {
    const w = await startWorld({ guarantee: "none" });
    w.qa.script("send", "reset");
    const { intentId } = await w.send("hello");
    expect((await w.bot.discard(intentId)).status).toBe("unknown");
    expect(await w.bot.held()).toEqual([]);
  });

  test("a sent message cannot be resent, and an unknown id says so", async () => {
    const w = await startWorld();
    const { intentId } = await w.send("hello");
    await expect(w.bot.resend(intentId)).rejects.toMatchObject({ code: "wrong_state" });
    await expect(w.bot.resend("nothing")).rejects.toMatchObject({ code: "not_found" });
  });
});

test("a reply that waits for a moderator is held, and never repeated", async () => {
  let calls = 0;
  const send = async () => {
    calls++;
    throw new Error("Held for review");
  };
  const classifyError = () => ({ kind: "permission", certainty: "maybe_sent" });
  const channel = inline({ send, classifyError }, { unknownSend: { atLeastOnce: ["reply"] } });
  const w = await startWorld({}, { channels: [channel] });
  const { status } = await w.send("hello", { relation: { kind: "reply" } });
  expect([status, calls]).toEqual(["unknown", 1]);
});
