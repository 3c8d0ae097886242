import { qaPlatform } from "@sendwell/qa";
import { createSendwell, sqliteStore, systemClock } from "sendwell";
import { describe, expect, onTestFinished, test } from "vitest";
import { PATIENCE, startBot } from "../../testing/test/store/scenarios.ts";
import { postgresStore } from "../src/index.ts";
import { hasPostgres } from "../src/testing.ts";
import { useServer } from "./server.ts";

const HOUR = 3_600_000;
const note = (text, more = {}) => ({ channel: "qa", to: "chat", text, ...more });

describe.runIf(hasPostgres("the tests of several workers"))("on PostgreSQL", () => {
  const db = useServer();

  /** The lease is so long that nothing here can pass by waiting for a heartbeat or a sweep. */
  function setUp(qaOptions = {}) {
    const qa = qaPlatform(qaOptions);
    const place = db.fresh();
    const options = (more) => ({
      channels: [qa.channel()],
      store: postgresStore({ ...place, leaseMs: HOUR }),
      ...more,
    });
    onTestFinished(qa.stop);
    return {
      qa,
      rows: async (table) => (await db.pool.query(`SELECT * FROM ${place.schema}.${table}`)).rows,
      start: (more = {}) => startBot(options(more)),
      unstarted: (more = {}) => createSendwell(options(more)),
    };
  }

  async function begin() {
    const client = await db.pool.connect();
    onTestFinished(() => client.release(true));
    await client.query("BEGIN");
    return client;
  }

  describe("several workers", () => {
    test("one worker does all the work of a single session, and another takes it over", async () => {
      const { qa, start } = setUp({ connects: true });
      const logins = [];
      const worker = (name) => {
        const channel = { ...qa.channel(), singleSession: true };
        const { connect } = channel;
        channel.connect = (ctx) => logins.push(name) && connect(ctx);
        return start({ channels: [channel], onMessage: () => `from ${name}` });
      };
      const first = await worker("first");
      await expect.poll(() => logins, PATIENCE).toEqual(["first"]);
      const second = await worker("second");

      expect((await second.send(note("one"))).status).toBe("sent");
      qa.say("chat", "who is there?");
      await expect.poll(() => qa.texts("chat"), PATIENCE).toEqual(["one", "from first"]);
      expect(logins).toEqual(["first"]);
      expect(second.health()).toMatchObject([{ healthy: true, connection: { status: "standby" } }]);

      await first.stop();
      expect((await second.send(note("two"))).status).toBe("sent");
      qa.say("chat", "and now?");
      await expect.poll(() => qa.texts("chat").slice(2), PATIENCE).toEqual(["two", "from second"]);
      expect(logins).toEqual(["first", "second"]);
    });

    test("a caller hears the outcome of a message that another worker sends", async () => {
      const { qa, start } = setUp();
      const [holder, other] = [await start(), await start()];
      const call = qa.hold("send");
      await holder.send(note("one", { waitMs: 0 }));
      const queued = new Promise((resolve) => other.on("send.queued", resolve));
      const second = other.send(note("two", { waitMs: HOUR }));
      await queued;
      call.release();
      expect((await second).status).toBe("sent");
      expect(qa.texts()).toEqual(["one", "two"]);
    });

    test("a pause holds for all, and any of them can end it", async () => {
      const { qa, start } = setUp();
      const [first, second] = [await start(), await start()];
      qa.script("send", 401);
      await first.send(note("one", { waitMs: 0 }));
      await expect.poll(() => second.health()[0].paused?.kind, PATIENCE).toBe("auth");
      await second.resume({ channel: "qa" });
      await expect.poll(() => qa.texts(), PATIENCE).toEqual(["one"]);
    });

    test("a rate-limit wait holds for the other workers too", async () => {
      const { qa, start, rows } = setUp();
      const [first, second] = [await start(), await start()];
      qa.script("send", { retryAfterMs: HOUR });
      await first.send(note("limited", { waitMs: 0 }));
      await expect.poll(() => rows("entries WHERE space LIKE 'waits:%'"), PATIENCE).toHaveLength(1);
      // A thread is a lane of its own, in the same chat. Until the news is in, its sends go through.
      const sendInThread = async () =>
        (await second.send(note("later", { threadId: "t", expiresInMs: 500 }))).failure?.kind;
      await expect.poll(sendInThread, PATIENCE).toBe("cancelled");
    });

    test("one receives for the account, and a stop hands that and its lanes on", async () => {
      const { qa, start } = setUp();
      const statusOf = (bot) => bot.health()[0].receiver.status;
      const first = await start({ onMessage: () => "answer" });
      await expect.poll(() => statusOf(first), PATIENCE).toBe("up");
      const second = await start({ onMessage: () => "answer" });
      qa.script("send", { retryAfterMs: 300 });
      await first.send(note("left behind", { waitMs: 0 }));
      await expect.poll(() => qa.callsOf("send").length, PATIENCE).toBeGreaterThan(0);
      expect(statusOf(second)).toBe("standby");
      await first.stop({ drainMs: 100 });
      qa.say("chat", "question");
      await expect.poll(() => qa.texts(), PATIENCE).toEqual(["left behind", "answer"]);
    });
  });

  describe("a send in the caller's transaction", () => {
    test("goes when that commits, in order and with its files, and holds nobody up", async () => {
      const { qa, start } = setUp();
      const [bot, transaction] = [await start(), await begin()];
      const media = { data: Buffer.from("invoice"), filename: "a.txt" };
      const first = await bot.send(note("one", { transaction, media }));
      await bot.send(note("two", { transaction }));
      expect(first.status).toBe("queued");
      await bot.send(note("outside"));
      expect(qa.texts()).toEqual(["outside"]);
      await transaction.query("COMMIT");
      expect((await bot.result(first.intentId)).status).toBe("sent");
      await expect.poll(() => qa.texts(), PATIENCE).toEqual(["outside", "one", "two"]);
      expect(Buffer.from(qa.messages()[1].media[0].bytes).toString()).toBe("invoice");
    });

    test("leaves no trace after a rollback, whole or to a savepoint", async () => {
      const { qa, start, rows } = setUp();
      const [bot, transaction] = [await start(), await begin()];
      await bot.send(note("undone", { transaction, idempotencyKey: "k" }));
      await transaction.query("ROLLBACK; BEGIN ISOLATION LEVEL SERIALIZABLE; SAVEPOINT s");
      await bot.send(note("undone too", { transaction }));
      await transaction.query("ROLLBACK TO s");
      await bot.send(note("kept", { transaction, idempotencyKey: "k", sendAt: Date.now() + 100 }));
      await transaction.query("COMMIT");
      await expect.poll(() => qa.texts(), PATIENCE).toEqual(["kept"]);
      expect([(await rows("messages")).length, await rows("staged")]).toEqual([1, []]);
    });

    test("has one intent for a key, within a transaction and between rivals", async () => {
      const { qa, start, rows } = setUp();
      const [bot, winner, rival] = [await start(), await begin(), await begin()];
      const send = (transaction, text = "once") =>
        bot.send(note(text, { transaction, idempotencyKey: "k" }));
      const { intentId } = await send(winner);
      expect(await send(winner)).toMatchObject({ intentId });
      await expect(send(winner, "other")).rejects.toMatchObject({ code: "idempotency_conflict" });
      const waiting = send(rival);
      await winner.query("COMMIT");
      expect(await waiting).toMatchObject({ intentId });
      await rival.query("COMMIT");
      await expect.poll(() => qa.texts(), PATIENCE).toEqual(["once"]);
      expect(await rows("messages")).toHaveLength(1);
    });

    test("is refused with a pool, without durability, and on SQLite", async () => {
      const { qa, start } = setUp();
      const [bot, transaction] = [await start(), await begin()];
      const onSqlite = await start({ store: sqliteStore({ path: ":memory:" }) });
      await expect(bot.send(note("x", { transaction: db.pool }))).rejects.toThrow(/ran BEGIN/);
      await expect(bot.send(note("x", { transaction: null }))).rejects.toThrow(/ran BEGIN/);
      await expect(bot.send(note("x", { transaction, durability: "disabled" }))).rejects.toThrow(
        /durability/,
      );
      await expect(onSqlite.send(note("x", { transaction }))).rejects.toThrow(/postgresStore/);
      expect(qa.calls).toEqual([]);
    });
  });

  describe("without a server", () => {
    async function invoke(qa, bot, text) {
      qa.say("chat", text);
      const request = await qa.probe.webhook.lastRequest("http://127.0.0.1/qa/default", "valid");
      let rest: Promise<unknown>;
      const { status } = await bot.fetch(request, { waitUntil: (work) => (rest = work) });
      return { status, rest };
    }

    test("an instance answers what another recorded while it held the conversation", async () => {
      const { qa, unstarted, rows } = setUp({ receive: "webhook" });
      const thinking = Promise.withResolvers();
      const onMessage = ({ message }) => thinking.promise.then(() => message.body.text);
      const busy = await invoke(qa, unstarted({ onMessage }), "one");
      const brief = await invoke(qa, unstarted({ onMessage }), "two");
      await brief.rest;
      expect([busy.status, brief.status, qa.texts()]).toEqual([200, 200, []]);
      thinking.resolve();
      await busy.rest;
      expect(qa.texts()).toEqual(["one", "two"]);
      expect([await rows("workers"), await rows("lanes")]).toEqual([[], []]);
    });

    test("invocations share an instance, which stops with the last", async () => {
      const { qa, unstarted, rows } = setUp({ receive: "webhook" });
      const bot = unstarted({ onMessage: ({ message }) => message.body.text });
      const rests = [];
      for (const text of ["a", "b", "c"])
        rests.push((await invoke(qa, bot, text)).rest, bot.drain());
      await Promise.all(rests);
      expect([qa.texts(), await rows("workers")]).toEqual([["a", "b", "c"], []]);
    });

    test("a webhook is not acknowledged while the database is away", async () => {
      const { qa, unstarted } = setUp({ receive: "webhook" });
      const store = postgresStore({ url: `${db.server.url}_missing` });
      const bot = unstarted({ store, logger: false, onMessage: () => "answer" });
      expect((await invoke(qa, bot, "hello")).status).toBe(503);
    });

    test("drain sends all that has fallen due, and leaves the rest", async () => {
      const { qa, start, unstarted } = setUp();
      const earlier = await start();
      const sendAt = (hours) => ({ sendAt: Date.now() + hours * HOUR, waitMs: 0 });
      await Promise.all(
        Array.from({ length: 700 }, (_, to) => earlier.send(note("due", { to, ...sendAt(1) }))),
      );
      await earlier.send(note("not yet", sendAt(3)));
      await earlier.stop();
      const clock = { ...systemClock, now: () => Date.now() + 2 * HOUR };
      expect(await unstarted({ clock }).drain()).toEqual({ outbound: 0, inbound: 0 });
      expect(qa.texts()).toEqual(Array(700).fill("due"));
    });

    test("drain also sends what another worker added to a lane that it held", async () => {
      const { qa, start } = setUp();
      const [holder, other] = [await start(), await start()];
      const call = qa.hold("send");
      await holder.send(note("one", { waitMs: 0 }));
      const drained = holder.drain();
      await other.send(note("two", { waitMs: 0 }));
      await other.stop();
      call.release();
      await drained;
      expect(qa.texts()).toEqual(["one", "two"]);
    });

    test("drain leaves a bot that was started running", async () => {
      const bot = await setUp().start();
      await bot.drain();
      expect((await bot.send(note("still here"))).status).toBe("sent");
    });
  });
});
