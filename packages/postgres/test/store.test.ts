import { inspect } from "node:util";
import { storeChecks } from "@sendwell/testing/store";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { add, conflicts, FINISHED, FIRST, LANE, update } from "../../testing/src/store/trial.ts";
import {
  acknowledgesNothingUnsaved,
  PATIENCE,
  prunesUnderTraffic,
} from "../../testing/test/store/scenarios.ts";
import { postgresStore } from "../src/index.ts";
import { hasPostgres } from "../src/testing.ts";
import { startWire } from "./faults/wire.ts";
import { useServer } from "./server.ts";

async function open(options) {
  const session = await postgresStore(options).open({ changed: () => {} });
  onTestFinished(() => session.close());
  return session;
}

test.each([
  [undefined, /either \{ url \} or \{ pool \}/],
  [{ url: "" }, /must look like/],
  [{ url: "mysql://user:hunter2@127.0.0.1/db" }, /must look like/],
  [{ url: "postgres://user:hunter2#@127.0.0.1/db" }, /percent-encoded/],
  [{ url: "postgres://127.0.0.1/db", schema: 'a"; DROP' }, /schema must be/],
  [{ url: "postgres://127.0.0.1/db", leaseMs: 10 }, /leaseMs/],
  [{ url: "postgres://127.0.0.1/db", shema: "mine" }, /Did you mean "schema"/],
  [{ pool: {} }, /Pool from the pg package/],
])("the options %j are refused", (options, message) => {
  expect(() => postgresStore(options)).toThrow(message);
  expect(() => postgresStore(options)).not.toThrow(/hunter2/);
});

describe.runIf(hasPostgres("the PostgreSQL store's tests"))("the PostgreSQL store", () => {
  const db = useServer();

  describe("conformance", () => {
    for (const { claim, run } of storeChecks(() => postgresStore(db.fresh()))) test(claim, run);
  });

  describe("opening", () => {
    test("workers that start together on an empty database all start", async () => {
      const place = db.fresh();
      const sessions = await Promise.all(Array.from({ length: 6 }, () => open(place)));
      await Promise.all(sessions.map((session, n) => session.commit([add(`r${n}`)])));
      expect(await sessions[0].countQueued("outbox")).toBe(6);
    });

    test("a newer schema, and another program's, are refused untouched", async () => {
      const [newer, foreign] = [db.fresh(), db.fresh()];
      await open(newer);
      await db.pool.query(`UPDATE ${newer.schema}.store_version SET version = 99;
        CREATE SCHEMA ${foreign.schema} CREATE TABLE orders (id integer)`);
      await expect(open(newer)).rejects.toMatchObject({ code: "store_too_new" });
      await expect(open(foreign)).rejects.toMatchObject({ code: "store_corrupt" });
      const tables = "SELECT tablename FROM pg_tables WHERE schemaname = $1";
      expect((await db.pool.query(tables, [foreign.schema])).rows).toHaveLength(1);
    });

    test("a wrong password is named as the cause, and not shown", async () => {
      const url = db.server.url.replace(/:\w+@/, ":hunter2@");
      const error = await open({ url }).catch((thrown) => thrown);
      expect(error.message).toMatch(/password authentication failed/);
      expect(inspect(error)).not.toContain("hunter2");
    });

    test("a URL with stray spaces works, and a caller's pool is left open and whole", async () => {
      const { url, schema } = db.fresh();
      await (await open({ url: ` ${url}\r\n`, schema })).commit([add("a")]);
      const pool = new pg.Pool({ connectionString: url, max: 3 });
      const session = await open({ pool, schema });
      expect(await session.countQueued("outbox")).toBe(1);
      await session.close();
      expect(pool.totalCount).toBe(pool.idleCount);
      await pool.query("SELECT");
      await pool.end();
    });
  });

  describe("commits", () => {
    test("one whose answer is lost is applied once, and answered truly", async () => {
      const wire = await startWire(db.server.url);
      onTestFinished(wire.close);
      const session = await open({ ...db.fresh(), url: wire.url });
      const lost = wire.loseAnswer();
      expect(await session.commit([{ ...add("a", { key: "k" }), ifFirst: FIRST }])).toEqual([
        "first",
      ]);
      await lost;
      expect(session.holds("outbox", LANE)).toBe(true);
    });

    test("one that stays unanswered is reported as in doubt, not as refused", async () => {
      const wire = await startWire(db.server.url);
      const place = db.fresh();
      const session = await open({ ...place, url: wire.url });
      void wire.loseAnswer().then(() => {
        wire.close();
        let now = performance.now();
        vi.spyOn(performance, "now").mockImplementation(() => (now += 10_000));
      });
      const error = await session.commit([add("a")]).catch((thrown) => thrown);
      vi.restoreAllMocks();
      expect(error).toMatchObject({ code: "store_in_doubt" });
      expect(await (await open(place)).countQueued("outbox")).toBe(1);
    });

    test("they are synced even where synchronous_commit is off", async () => {
      const { url, schema } = db.fresh();
      const session = await open({ url: `${url}?options=-c%20synchronous_commit%3Doff`, schema });
      await db.pool.query(`CREATE TABLE ${schema}.seen (setting text);
        CREATE FUNCTION ${schema}.look() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
          INSERT INTO ${schema}.seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
        CREATE CONSTRAINT TRIGGER at_the_end AFTER INSERT ON ${schema}.messages
          DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION ${schema}.look()`);
      await session.commit([add("a")]);
      expect((await db.pool.query(`TABLE ${schema}.seen`)).rows).toEqual([{ setting: "on" }]);
    });

    test("a worker that has lost its lane cannot write to it, even at the right revision", async () => {
      const place = db.fresh();
      const stale = await open({ ...place, leaseMs: 3_600_000 });
      await stale.commit([{ ...add("a"), ifFirst: FIRST }]);
      await db.pool.query(
        `UPDATE ${place.schema}.workers SET expires_at = now() - interval '1 hour'`,
      );
      const successor = await open(place);
      expect(await successor.take("outbox", LANE, 1)).toHaveLength(1);
      await conflicts(stale.commit([{ ...update("a", 0, FINISHED), holding: LANE }]));
      expect(stale.holds("outbox", LANE)).toBe(false);
    });

    test("a row that comes in as its lane is let go is not left unnoticed", async () => {
      const place = db.fresh();
      const woken = [];
      const holder = await postgresStore(place).open({ changed: (lanes) => woken.push(lanes) });
      onTestFinished(() => holder.close());
      await holder.commit([{ ...add("a"), ifFirst: FIRST }]);
      await holder.commit([{ ...update("a", 0, FINISHED), holding: LANE }]);
      await (await open(place)).commit([add("b")]);
      holder.release("outbox", LANE);
      await expect
        .poll(() => woken.flat(), PATIENCE)
        .toContainEqual({ queue: "outbox", lane: LANE });
    });

    test("a value that the server refuses fails only its own commit", async () => {
      const session = await open(db.fresh());
      const writes = [add("a"), add("b", { body: "\0" }), add("c")];
      const results = await Promise.allSettled(writes.map((write) => session.commit([write])));
      expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    });
  });

  test("traffic and the inspector pass while 100,000 rows are pruned", { timeout: 120_000 }, () =>
    prunesUnderTraffic(postgresStore(db.fresh())),
  );

  test("nothing is acknowledged or sent while the server says that its disk is full", () => {
    const place = db.fresh();
    const fillDisk = async () => {
      await db.pool.query(`CREATE FUNCTION ${place.schema}.no_room() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_room BEFORE INSERT ON ${place.schema}.messages
          EXECUTE FUNCTION ${place.schema}.no_room()`);
      return () => db.pool.query(`DROP TRIGGER no_room ON ${place.schema}.messages`);
    };
    return acknowledgesNothingUnsaved(postgresStore(place), fillDisk, "store_unwritable");
  });

  test("nothing is acknowledged or sent while the tables are locked elsewhere", () => {
    const place = db.fresh();
    const takeLock = async () => {
      const client = await db.pool.connect();
      await client.query(`BEGIN; LOCK ${place.schema}.messages IN SHARE MODE`);
      return () => client.release(true);
    };
    return acknowledgesNothingUnsaved(postgresStore(place), takeLock, "store_busy");
  });
});
