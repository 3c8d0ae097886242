import { constants, DatabaseSync, StatementSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createWorld, DAY, file, MINUTE, parts, startWorld } from "../sending/world.ts";

const LARGE = "word ".repeat(100_000);

afterEach(() => vi.restoreAllMocks());

/** SQLite's page limit fails a write as a full disk does. It is set on the bot's own connection. */
async function startNearlyFull(qaOptions = {}) {
  const prepare = vi.spyOn(DatabaseSync.prototype, "prepare");
  const w = await startWorld(qaOptions);
  const [db] = prepare.mock.contexts;
  const limit = (pages) => db.exec(`PRAGMA max_page_count = ${pages}`);
  limit(1);
  return { w, makeRoom: () => limit(1_000_000) };
}

function takeWriteLock(path) {
  const other = new DatabaseSync(path);
  onTestFinished(() => other.close());
  other.exec("BEGIN IMMEDIATE");
  return () => other.exec("ROLLBACK");
}

/** The store waits for a lock in real time, so each look at that time is made to jump. */
function hurryLockWaits() {
  let now = performance.now();
  return vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
}

describe("commits", () => {
  async function countCommits(work) {
    const w = await startWorld();
    const run = vi.spyOn(StatementSync.prototype, "run");
    await work(w);
    await w.clock.settle();
    return run.mock.contexts.filter(({ sourceSQL }) => sourceSQL === "COMMIT").length;
  }

  test("a plain send costs two", async () => {
    expect(await countCommits((w) => w.enqueue("hello", { waitMs: MINUTE }))).toBe(2);
  });

  test("64 conversations at once share two", async () => {
    const sendAll = (w) =>
      Promise.all(parts(64).map((to) => w.enqueue("hi", { to, waitMs: MINUTE })));
    expect(await countCommits(sendAll)).toBe(2);
  });

  test("the intent is in the file before the platform is called", async () => {
    const w = await startWorld();
    const seen = [];
    w.qa.intercept = (_call, accept) => {
      seen.push(...w.rows("SELECT status FROM outbox"));
      return accept();
    };
    await w.send("hello");
    expect(seen).toMatchObject([{ status: "sending" }]);
  });
});

// SQLite asks the authorizer only while it compiles a statement.
test.skipIf(!DatabaseSync.prototype.setAuthorizer)(
  "a bot at work compiles no SQL again",
  async () => {
    const prepare = vi.spyOn(DatabaseSync.prototype, "prepare");
    async function onMessage({ history, state }) {
      state.set("turns", ((await state.get("turns")) ?? 0) + 1);
      return `${(await history()).length} before`;
    }
    const w = await startWorld({}, { onMessage, retentionMs: MINUTE });
    const compiled = new Set();
    prepare.mock.contexts[0].setAuthorizer((_action, table, column) => {
      compiled.add(`${table}.${column}`);
      return constants.SQLITE_OK;
    });
    async function work(round) {
      compiled.clear();
      await Promise.all([
        w.enqueue({ media: file("a.txt") }, { idempotencyKey: round }),
        w.enqueue({ media: file("a.txt") }, { idempotencyKey: round }),
        w.enqueue("behind it"),
        w.enqueue("later", { sendAt: w.clock.now() + 1000 }),
      ]);
      for (const text of ["one", "two"]) w.qa.say("7", text);
      await w.clock.advance(5 * MINUTE);
      await w.bot.held();
      return [...compiled];
    }
    expect(await work("first")).toContain("outbox.lane");
    expect(await work("second")).toEqual([]);
    expect(w.qa.texts()).toHaveLength(10);
  },
);

describe("a full disk", () => {
  test("refuses a message, sends nothing of it, and recovers when there is room", async () => {
    const { w, makeRoom } = await startNearlyFull();
    await expect(w.enqueue(LARGE)).rejects.toMatchObject({
      code: "store_unwritable",
      message: expect.stringMatching(/disk is full.*free space/),
    });
    await w.clock.advance(MINUTE);
    expect(w.qa.calls).toEqual([]);
    makeRoom();
    expect((await w.send(LARGE)).status).toBe("sent");
  });

  test("does not fail the small neighbours of a write that is too large", async () => {
    const { w } = await startNearlyFull();
    const results = await Promise.allSettled(
      ["before", LARGE, "after"].map((text, to) => w.enqueue(text, { to })),
    );
    await w.clock.settle();
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(w.qa.texts()).toEqual(["before", "after"]);
  });
});

describe("a write lock that is held elsewhere", () => {
  test("delays the answer and the send, and not the event loop", async () => {
    const w = await startWorld();
    const release = takeWriteLock(w.path);
    const stored = w.enqueue("hello");
    expect(await Promise.race([stored, delay(30, "waiting")])).toBe("waiting");
    expect(w.qa.calls).toEqual([]);
    release();
    expect((await w.outcome(stored)).status).toBe("sent");
  });

  test("ends in a refusal if it lasts", async () => {
    const w = await startWorld();
    const release = takeWriteLock(w.path);
    hurryLockWaits();
    await expect(w.enqueue("hello")).rejects.toMatchObject({ code: "store_busy" });
    release();
    await w.clock.advance(MINUTE);
    expect(w.qa.calls).toEqual([]);
  });

  test("does not turn a receipt into a doubt", async () => {
    const w = await startWorld({ guarantee: "none" });
    const call = w.qa.hold("send");
    const stored = await w.enqueue("one");
    await w.enqueue("two");
    const release = takeWriteLock(w.path);
    const reported = new Promise((resolve) => w.bot.on("error", resolve));
    hurryLockWaits();
    call.release();
    await reported;
    expect(w.qa.texts()).toEqual(["one"]);
    release();
    expect((await w.outcome(stored)).status).toBe("sent");
    await w.clock.settle();
    expect(w.qa.texts()).toEqual(["one", "two"]);
  });
});

describe("durability", () => {
  test("best_effort stores while it can, and sends directly when it cannot", async () => {
    const { w } = await startNearlyFull({ limit: { size: 1e6, unit: "utf16" } });
    for (const text of ["small", LARGE]) {
      expect((await w.send(text, { durability: "best_effort" })).status).toBe("sent");
    }
    expect(w.qa.texts()).toHaveLength(2);
    expect(w.rows("SELECT id FROM outbox")).toHaveLength(1);
  });

  test("disabled stores nothing, and still retries and lists what is held", async () => {
    const w = await startWorld({ guarantee: "none" });
    w.qa.script("send", "refuse", "ok", "reset");
    expect((await w.send("one", { durability: "disabled" })).status).toBe("sent");
    const { intentId } = await w.send("two", { durability: "disabled" });
    expect(await w.bot.held()).toMatchObject([{ id: intentId }]);
    expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  });
});

describe("pruning", () => {
  test("finished messages go after the retention time, with their keys, and held ones stay", async () => {
    const w = await startWorld({ guarantee: "none" }, { retentionMs: 5 * MINUTE });
    w.qa.script("send", "reset", 403);
    const held = await w.send("held");
    await w.send({ media: { data: Buffer.from("failed") } });
    await w.send("sent", { idempotencyKey: "k" });
    await w.clock.advance(4 * MINUTE);
    expect(w.rows("SELECT id FROM outbox")).toHaveLength(3);
    await w.clock.advance(3 * MINUTE);
    expect(w.rows("SELECT id FROM outbox")).toMatchObject([{ id: held.intentId }]);
    expect(w.rows("SELECT id FROM blobs")).toEqual([]);
    expect((await w.send("other content", { idempotencyKey: "k" })).status).toBe("sent");
  });

  test("a short run prunes too, batch after batch", async () => {
    const w = await createWorld().start();
    await Promise.all(parts(450).map((to) => w.enqueue("old", { to, waitMs: MINUTE })));
    await w.kill();
    await w.clock.advance(8 * DAY);
    await w.start();
    await w.clock.advance(1);
    expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  });
});
