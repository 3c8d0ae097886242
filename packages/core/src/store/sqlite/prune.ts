import type { StoreSession } from "../store.ts";
import { type Prepare, perQueue } from "./statements.ts";

// Ids are ordered by time, so the id index finds old rows and no other index is needed.
const OLD_ROWS = perQueue(
  (table) => `DELETE FROM ${table} WHERE position IN (
    SELECT position FROM ${table} WHERE id < +? AND finished_at < +? ORDER BY id LIMIT +?) RETURNING id`,
);
const EXPIRED_ENTRIES = `DELETE FROM entries WHERE (space, key) IN (
  SELECT space, key FROM entries WHERE expires_at <= +? LIMIT +?)`;

export function pruneBatch(sql: Prepare, bounds: Parameters<StoreSession["prune"]>[0]): number {
  const { idBefore, finishedBefore, now, limit } = bounds;
  const rows = Object.values(OLD_ROWS).flatMap((query) =>
    sql(query).all(idBefore, finishedBefore, limit),
  );
  for (const { id } of rows) sql("DELETE FROM blobs WHERE id = ?").run(id as string);
  return rows.length + Number(sql(EXPIRED_ENTRIES).run(now, limit).changes);
}
