import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { QueueName } from "../store.ts";

/** The part of `blobs` that holds a row's body when it is large. */
export const BODY_PART = -1;

/** Above every character that a key can hold, to turn a prefix into a range. */
export const PREFIX_END = "\u{10FFFF}";

/**
 * Gives the prepared statement for some SQL, preparing it on first use. SQLite compiles it again for
 * each run if its plan could depend on a parameter, as with `LIMIT ?`. Writing `+?` prevents that.
 */
export type Prepare = (sql: string) => StatementSync;

export function statementCache(db: DatabaseSync): Prepare {
  const cache = new Map<string, StatementSync>();
  return (sql: string): StatementSync => {
    let statement = cache.get(sql);
    if (!statement) {
      statement = db.prepare(sql);
      cache.set(sql, statement);
    }
    return statement;
  };
}

/** Builds a query's text for both queues once, so that the hot path builds no strings. */
export function perQueue(sql: (table: QueueName) => string): Readonly<Record<QueueName, string>> {
  return { outbox: sql("outbox"), inbox: sql("inbox") };
}
