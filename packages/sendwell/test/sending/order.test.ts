import { describe, expect, test } from "vitest";
import { file, HOUR, MINUTE, paragraphs, parts, SHORT, startWorld } from "./world.ts";

describe("lanes", () => {
  test("text, image and text keep their order when the first fails once", async () => {
    const w = await startWorld();
    w.qa.script("send", "refuse");
    const contents = ["one", { text: "two", media: file("two.png") }, "three"];
    await Promise.all(contents.map((content) => w.enqueue(content)));
    await w.clock.advance(MINUTE);
    expect(w.qa.texts()).toEqual(["one", "two", "three"]);
  });

  test("a stalled lane holds up no other chat or thread", async () => {
    const w = await startWorld();
    w.qa.script("send", "hang");
    await w.enqueue("stalled");
    await w.enqueue("behind it");
    await w.enqueue("thread", { threadId: "1" });
    await w.enqueue("chat", { to: "43" });
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["thread", "chat"]);
  });

  test("a long backlog keeps its order with fewer slots than lanes", async () => {
    const w = await startWorld({}, { maxConcurrentSends: 2 });
    w.qa.script("send", "refuse", "ok", "reset", "ok", "rate_limit");
    const chats = ["a", "a/b", "a%2Fb"];
    const stored = parts(40).flatMap((text) => chats.map((to) => w.enqueue(text, { to })));
    await Promise.all(stored);
    await w.clock.advance(MINUTE);
    for (const chat of chats) expect(w.qa.texts(chat)).toEqual(parts(40));
  });
});

describe("pacing", () => {
  test.each([
    ["conversation", () => "42"],
    ["account", (text) => text],
  ])("no window holds more calls than the %s allows", async (scope, chatOf) => {
    const w = await startWorld({ rateLimits: [{ scope, count: 2, perMs: 1000 }] });
    await Promise.all(parts(7).map((text) => w.enqueue(text, { to: chatOf(text) })));
    await w.clock.advance(3500);
    const times = w.qa.callsOf("send").map(({ at }) => at);
    expect(w.qa.texts()).toEqual(parts(7));
    for (const [at, time] of times.slice(2).entries()) {
      expect(time - times[at]).toBeGreaterThanOrEqual(1000);
    }
  });

  test.each(["conversation", "account"])(
    "a kill while waiting for the %s's limit leaves no doubt",
    async (scope) => {
      const rateLimits = [{ scope, count: 1, perMs: MINUTE }];
      const w = await startWorld({ guarantee: "none", rateLimits });
      await w.send("first");
      const stored = await w.enqueue("second");
      await w.clock.advance(1000);
      await w.restart();
      expect(await w.outcome(stored)).toMatchObject({ status: "sent" });
    },
  );
});

describe("scheduling", () => {
  test("a scheduled message blocks nothing, and joins the back of its lane when due", async () => {
    const w = await startWorld();
    const later = await w.enqueue("later", {
      sendAt: new Date(w.clock.now() + HOUR),
      waitMs: 5000,
    });
    expect(later.status).toBe("queued");
    await w.send("now");
    await w.clock.advance(HOUR - 1000);
    w.qa.script("send", { retryAfterMs: 5000 });
    await w.enqueue("waiting");
    await w.clock.advance(MINUTE);
    expect(w.qa.texts()).toEqual(["now", "waiting", "later"]);
  });

  test("a discarded one is never sent", async () => {
    const w = await startWorld();
    const { intentId } = await w.enqueue("later", { sendAt: w.clock.now() + HOUR });
    expect((await w.bot.discard(intentId)).failure.kind).toBe("cancelled");
    await w.clock.advance(2 * HOUR);
    expect(w.qa.calls).toEqual([]);
  });

  test("send answers queued after waitMs, and the message goes on", async () => {
    const w = await startWorld();
    w.qa.script("send", { retryAfterMs: MINUTE });
    const result = await w.clock.until(w.enqueue("hello", { waitMs: undefined }));
    expect(result).toMatchObject({ status: "queued", failure: { kind: "rate_limit" } });
    expect((await w.outcome(result)).status).toBe("sent");
  });
});

describe("an abort signal", () => {
  const CANCELLED = { status: "failed", failure: { kind: "cancelled" } };

  test("cancels a waiting message, and frees its lane at once", async () => {
    const w = await startWorld();
    const abort = new AbortController();
    w.qa.script("send", "refuse");
    const stored = await w.enqueue("cancelled", { signal: abort.signal });
    await w.enqueue("next");
    await w.clock.settle();
    abort.abort();
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["next"]);
    expect(await w.outcome(stored)).toMatchObject(CANCELLED);
  });

  test("cancels a message that is still being stored", async () => {
    const w = await startWorld();
    const abort = new AbortController();
    const stored = w.enqueue("hello", { signal: abort.signal });
    abort.abort();
    expect(await w.outcome(stored)).toMatchObject(CANCELLED);
    expect(w.qa.calls).toEqual([]);
  });

  test("stores nothing if it fires before or during beforeSend", async () => {
    const abort = new AbortController();
    const w = await startWorld({}, { beforeSend: () => abort.abort() });
    for (const text of ["during", "before"]) {
      const refused = w.enqueue(text, { signal: abort.signal });
      await expect(refused).rejects.toMatchObject({ name: "AbortError" });
    }
    expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  });

  test("lets the part in flight finish, and stops the rest", async () => {
    const w = await startWorld(SHORT);
    const abort = new AbortController();
    const call = w.qa.hold("send");
    const stored = await w.enqueue(paragraphs(3), { signal: abort.signal });
    await call.reached;
    abort.abort();
    await w.clock.settle();
    call.release();
    expect(await w.outcome(stored)).toMatchObject({ ...CANCELLED, status: "partial_failed" });
    expect(w.qa.texts()).toEqual(parts(1));
  });
});
