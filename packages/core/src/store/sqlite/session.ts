import type { DatabaseSync } from "node:sqlite";
import type { StoreListener, StoreSession } from "../store.ts";
import type { DeliveryLock } from "./delivery-lock.ts";
import { toStoreError } from "./errors.ts";
import { readFile } from "./files.ts";
import { pruneBatch } from "./prune.ts";
import * as reads from "./reads.ts";
import { SharedCommits } from "./shared-commits.ts";
import { type Prepare, statementCache } from "./statements.ts";
import { applyWrite } from "./writes.ts";

// SQLite cannot signal another process. This process's own work never waits for this timer.
const LOOK_FOR_OTHERS_MS = 100;

/** Runs a query, and says what is wrong with the file if it throws. */
export function guarded(
  path: string,
): <Value>(query: () => Value | Promise<Value>) => Promise<Value> {
  return async (query) => {
    try {
      const value = query();
      return value instanceof Promise ? await value : value;
    } catch (error) {
      throw toStoreError(error, path);
    }
  };
}

/** What a session and an inspector's view both read. */
export function commonReads(
  sql: Prepare,
  path: string,
): Pick<StoreSession, "get" | "getByKey" | "getEntry" | "listEntries"> {
  const read = guarded(path);
  return {
    get: (queue, id) => read(() => reads.readRows(sql, reads.BY_ID[queue], id)[0]),
    getByKey: (queue, key) => read(() => reads.readRows(sql, reads.BY_KEY[queue], key)[0]),
    getEntry: (space, key, now) =>
      read(() => sql(reads.ENTRY).get(space, key, now)?.value as string | undefined),
    listEntries: (space, prefix, now) => read(() => reads.readEntries(sql, space, prefix, now)),
  };
}

export function createSession(
  db: DatabaseSync,
  lock: DeliveryLock,
  path: string,
  listener: StoreListener,
): StoreSession {
  const sql = statementCache(db);
  const commits = new SharedCommits(db, sql, path);
  const dataVersion = (): unknown => sql("PRAGMA data_version").get()?.data_version;
  const read = guarded(path);

  let seenVersion = dataVersion();
  const watcher = setInterval(() => {
    try {
      const version = dataVersion();
      if (lock.tryAcquire() || version !== seenVersion) listener.changed();
      seenVersion = version;
    } catch {
      // The next read or write reports the same fault to someone who can act on it.
    }
  }, LOOK_FOR_OTHERS_MS).unref();

  return {
    ...commonReads(sql, path),
    exclusive: true,
    commit: (writes) => commits.run(() => writes.map((write) => applyWrite(sql, write, lock.held))),
    list: (queue, filter) => read(() => reads.readFiltered(sql, queue, filter)),
    countQueued: (queue) =>
      read(() => sql(`SELECT count(*) AS n FROM ${queue} WHERE queued = 1`).get()?.n as number),
    readBlob: (id, index) => read(() => readFile(sql, id, index)),
    lanes: (queue, prefix, after, limit) =>
      read(() => (lock.held ? reads.readLanes(sql, queue, { prefix, after, limit }) : [])),
    take: (queue, lane, limit) =>
      read(() => (lock.held ? reads.readRows(sql, reads.LANE_HEAD[queue], lane, limit) : [])),
    holds: () => lock.held,
    release: () => {},
    scheduled: (queue, limit) => read(() => reads.readRows(sql, reads.SCHEDULED[queue], limit)),
    async lead(_role, signal) {
      await lock.whenHeld(signal);
      return signal;
    },
    prune: async (bounds) => (lock.held ? commits.run(() => pruneBatch(sql, bounds)) : 0),
    async close() {
      clearInterval(watcher);
      await commits.settled();
      db.close();
      lock.release();
    },
  };
}
