import type { SQLInputValue } from "node:sqlite";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { QueueName, StoredRow } from "../store.ts";
import { USUAL_ENDINGS } from "../usual-ending.ts";
import type { FoundRow, RowSearch } from "../view.ts";
import { readRows, select } from "./reads.ts";
import { PREFIX_END, type Prepare } from "./statements.ts";
import { ASIDE } from "./tallies.ts";

// A scan gives the event loop back after this many rows.
const ROWS_PER_WINDOW = 10_000;
// The index of queued rows is not in the order of ids. Past this many, scanning beats sorting them.
const MAX_SORTED = 50_000;

export async function searchRows(sql: Prepare, search: RowSearch): Promise<FoundRow[]> {
  const { oldestFirst = false, limit } = search;
  const found: FoundRow[] = [];
  for (const queue of search.queue ? [search.queue] : (["outbox", "inbox"] as const)) {
    // Past the end of a full page, the second queue has nothing to add.
    const end = found[limit - 1]?.id;
    const rest = end ? { ...search, [oldestFirst ? "before" : "after"]: end } : search;
    for (const row of await searchQueue(sql, queue, rest)) found.push({ ...row, queue });
  }
  return found.sort((one, other) => (one.id < other.id === oldestFirst ? -1 : 1)).slice(0, limit);
}

async function searchQueue(
  sql: Prepare,
  queue: QueueName,
  search: RowSearch,
): Promise<StoredRow[]> {
  const { oldestFirst, limit } = search;
  const { conditions, values } = conditionsOf(search);
  const index = indexFor(sql, queue, search);
  const order = `ORDER BY id ${oldestFirst ? "ASC" : "DESC"}`;
  const query = (range: string): string => `${select(queue)} WHERE position IN (
    SELECT position FROM ${queue} ${index ? `INDEXED BY ${index}` : ""}
    WHERE ${range} AND ${conditions} ${order} LIMIT ?) ${order}`;
  const rest = "id > ? AND id < ?";
  const window = oldestFirst ? "id > ? AND id <= ?" : "id >= ? AND id < ?";
  const edge = `SELECT id FROM ${queue} WHERE ${rest} ${order} LIMIT 1 OFFSET ${ROWS_PER_WINDOW}`;

  const found: StoredRow[] = [];
  let { after = "", before = PREFIX_END } = search;
  for (;;) {
    const last = index ? undefined : (sql(edge).get(after, before)?.id as string | undefined);
    const bounds = oldestFirst ? [after, last ?? before] : [last ?? after, before];
    const wanted = limit - found.length;
    found.push(...readRows(sql, query(last ? window : rest), ...bounds, ...values, wanted));
    if (!last || found.length >= limit) return found;
    if (oldestFirst) after = last;
    else before = last;
    await nextTurn();
  }
}

function conditionsOf({ standing, under }: RowSearch): {
  conditions: string;
  values: SQLInputValue[];
} {
  const conditions = ["1"];
  const values: SQLInputValue[] = [];
  if (standing === "queued") {
    conditions.push("queued = 1");
  } else if (standing === "done") {
    conditions.push("status = 'done'");
  } else if (standing !== undefined) {
    conditions.push(`status = ? AND ${USUAL_ENDINGS.includes(standing) ? "queued = 0" : ASIDE}`);
    values.push(standing);
  }
  if (under) {
    const lanes = under.map(() => "(lane >= ? AND lane < ? AND (lane = ? OR lane >= ?))");
    conditions.push(`(${lanes.join(" OR ") || "0"})`);
    values.push(...under.flatMap((lane) => [lane, `${lane}0`, lane, `${lane}/`]));
  }
  return { conditions: conditions.join(" AND "), values };
}

function indexFor(sql: Prepare, queue: QueueName, { standing }: RowSearch): string | undefined {
  if (standing === undefined || USUAL_ENDINGS.includes(standing)) return undefined;
  if (standing !== "queued") return `${queue}_aside`;
  const isLong = sql(`SELECT 1 FROM ${queue} WHERE queued = 1 LIMIT 1 OFFSET ${MAX_SORTED}`).get();
  return isLong ? undefined : `${queue}_queued`;
}
