import type { QueueName } from "../store.ts";
import { withRemainder } from "../usual-ending.ts";
import type { RowTally } from "../view.ts";
import { type Prepare, perQueue } from "./statements.ts";

// `totals` counts each account's rows up to the position in `counted`. It is brought forward once in
// many rows, so that a commit has no counter's page to write.
const ROWS_PER_COUNT = 1024;

/** The rows of the `aside` index: all that are out of their lanes and did not end as most do. */
export const ASIDE =
  "queued = 0 AND (finished_at IS NULL OR status = 'failed' OR status = 'cancelled')";

function accountOf(lane: string): string {
  const channelEnd = `instr(${lane}, '/')`;
  return `substr(${lane}, 1, ${channelEnd} + instr(substr(${lane}, ${channelEnd} + 1), '/') - 1)`;
}

const countedTo = (table: string): string =>
  `(SELECT position FROM counted WHERE queue = '${table}')`;

function uncount(table: string): string {
  return `UPDATE totals SET count = count - 1
    WHERE queue = '${table}' AND account = ${accountOf("old.lane")}
      AND old.position <= ${countedTo(table)}`;
}

// SQLite reuses the positions of the last rows once they are deleted.
const triggers = perQueue(
  (table) => `INSERT INTO counted VALUES ('${table}', 0);
    CREATE TRIGGER ${table}_moved AFTER UPDATE OF position ON ${table} BEGIN ${uncount(table)}; END;
    CREATE TRIGGER ${table}_deleted AFTER DELETE ON ${table} BEGIN
      ${uncount(table)};
      UPDATE counted SET position = min(position, (SELECT coalesce(max(position), 0) FROM ${table}))
      WHERE queue = '${table}';
    END;`,
);

export const TALLY_SCHEMA = `
  CREATE TABLE totals (
    queue TEXT NOT NULL, account TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (queue, account)
  ) WITHOUT ROWID;
  CREATE TABLE counted (queue TEXT PRIMARY KEY, position INTEGER NOT NULL) WITHOUT ROWID;
  ${triggers.outbox} ${triggers.inbox}`;

const UNCOUNTED = perQueue(
  (table) => `SELECT '${table}' AS queue, ${accountOf("lane")} AS account, count(*) AS count
    FROM ${table} WHERE position > ${countedTo(table)} GROUP BY account`,
);

/** Called with the position of each added row, inside its transaction. */
export function keepTotals(sql: Prepare, queue: QueueName, position: number): void {
  if (position % ROWS_PER_COUNT !== 0) return;
  sql(`INSERT INTO totals ${UNCOUNTED[queue]}
    ON CONFLICT DO UPDATE SET count = count + excluded.count`).run();
  sql("UPDATE counted SET position = ? WHERE queue = ?").run(position, queue);
}

export function readTotals(sql: Prepare, queue: QueueName): { account: string; count: number }[] {
  return sql(`SELECT account, sum(count) AS count
    FROM (SELECT * FROM totals WHERE queue = ? UNION ALL ${UNCOUNTED[queue]})
    GROUP BY account HAVING sum(count) > 0`).all(queue) as { account: string; count: number }[];
}

/** Reads indexes only. Call it inside a transaction, so that the parts add up. */
export function readTally(sql: Prepare, queue: QueueName): RowTally[] {
  const totals = readTotals(sql, queue);
  const read = (query: string, ...values: string[]): RowTally[] =>
    sql(query).all(...values) as unknown as RowTally[];
  // `0` is the character after the slash.
  const ofAccount = "lane > ?1 || '/' AND lane < ?1 || '0'";
  const queued = `SELECT ?1 AS account, 'queued' AS standing, count,
      (SELECT id FROM ${queue} WHERE position = first) AS oldestId
    FROM (SELECT count(*) AS count, min(position) AS first
      FROM ${queue} INDEXED BY ${queue}_queued WHERE queued = 1 AND ${ofAccount})`;
  const done = `SELECT ?1 AS account, 'done' AS standing, count(*) AS count
    FROM inbox INDEXED BY inbox_history WHERE status = 'done' AND ${ofAccount}`;
  const aside = `SELECT ${accountOf("lane")} AS account, status AS standing, count(*) AS count,
      min(id) AS oldestId
    FROM ${queue} INDEXED BY ${queue}_aside WHERE ${ASIDE} GROUP BY standing, account`;
  const perAccount = queue === "inbox" ? [queued, done] : [queued];
  return withRemainder(queue, totals, [
    ...totals.flatMap(({ account }) => perAccount.flatMap((query) => read(query, account))),
    ...read(aside),
  ]);
}
