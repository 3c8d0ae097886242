import type { SQLInputValue } from "node:sqlite";
import type { QueueName, RowFilter, StoredRow } from "../store.ts";
import { BODY_PART, PREFIX_END, type Prepare, perQueue } from "./statements.ts";

export function select(table: QueueName): string {
  return `SELECT id, key, lane, status, queued, revision, due_at AS dueAt,
    finished_at AS finishedAt, progress,
    coalesce(body, (SELECT data FROM blobs WHERE id = ${table}.id AND part = ${BODY_PART})) AS body
    FROM ${table}`;
}

export const BY_ID = perQueue((table) => `${select(table)} WHERE id = ?`);
export const BY_KEY = perQueue((table) => `${select(table)} WHERE key = ?`);
export const LANE_HEAD = perQueue(
  (table) => `${select(table)} WHERE lane = +? AND queued = 1 ORDER BY position LIMIT +?`,
);
export const SCHEDULED = perQueue(
  (table) => `${select(table)} WHERE due_at IS NOT NULL ORDER BY due_at, position LIMIT +?`,
);

// One index seek for each lane, however many rows wait in it.
const LANES = perQueue(
  (table) => `WITH RECURSIVE found(lane) AS (
      SELECT min(lane) FROM ${table} WHERE queued = 1 AND lane > +:after
      UNION ALL
      SELECT (SELECT min(lane) FROM ${table} WHERE queued = 1 AND lane > found.lane)
      FROM found WHERE found.lane < :end LIMIT +:limit)
    SELECT lane FROM found WHERE lane < :end`,
);

const LIVE_ENTRY = "(expires_at IS NULL OR expires_at > ?)";
export const ENTRY = `SELECT value FROM entries WHERE space = ? AND key = ? AND ${LIVE_ENTRY}`;
const ENTRIES = `SELECT key, value FROM entries
  WHERE space = ? AND key >= ? AND key < ? AND ${LIVE_ENTRY}`;

export function readRows(sql: Prepare, query: string, ...values: SQLInputValue[]): StoredRow[] {
  const rows = sql(query).all(...values) as unknown as StoredRow[];
  for (const row of rows) row.queued = Boolean(row.queued);
  return rows;
}

export function readLanes(
  sql: Prepare,
  queue: QueueName,
  range: { prefix: string; after: string; limit: number },
): string[] {
  const { prefix, after, limit } = range;
  return sql(LANES[queue])
    .all({ after: after || prefix, end: prefix + PREFIX_END, limit })
    .map((row) => row.lane as string);
}

export function readEntries(
  sql: Prepare,
  space: string,
  prefix: string,
  now: number,
): Map<string, string> {
  const rows = sql(ENTRIES).all(space, prefix, prefix + PREFIX_END, now);
  return new Map(rows.map((row) => [row.key as string, row.value as string]));
}

export function readFiltered(sql: Prepare, queue: QueueName, filter: RowFilter): StoredRow[] {
  const conditions = ["1"];
  const values: SQLInputValue[] = [];
  const where = (condition: string, value: string | undefined): void => {
    if (value === undefined) return;
    conditions.push(condition);
    values.push(value);
  };
  // The index of history is used only where the statement itself names its status.
  if (filter.status === "done") conditions.push("status = 'done'");
  else where("status = +?", filter.status);
  where("lane = +?", filter.lane);
  where("id < +?", filter.before);
  if (filter.queued !== undefined) conditions.push(`queued = ${Number(filter.queued)}`);
  if (filter.finished !== undefined) {
    conditions.push(`finished_at IS ${filter.finished ? "NOT NULL" : "NULL"}`);
  }
  const query = `${select(queue)} WHERE ${conditions.join(" AND ")} ORDER BY id DESC LIMIT +?`;
  return readRows(sql, query, ...values, filter.limit);
}
