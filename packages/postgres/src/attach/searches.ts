import type { FoundRow, RowSearch, RowTally, StoreView } from "@sendwell/core";
import { USUAL_ENDINGS, withRemainder } from "@sendwell/core/runtime";
import type { Database } from "../database.ts";
import { laneName, parseLaneName, toText } from "../names.ts";
import { COLUMNS, toRow } from "../reads.ts";
import { ASIDE, ownerOf } from "../schema/tables.ts";

type Searches = Pick<StoreView, "accounts" | "tally" | "countBetween" | "search">;

export function createSearches(database: Database, schema: string): Searches {
  const messages = `"${schema}".messages`;
  const owners = `SELECT owner, sum(count) AS count FROM "${schema}".totals
    GROUP BY owner HAVING sum(count) > 0`;
  // `0` is the character after the slash.
  const ofOwner = "lane > owner || '/' AND lane < owner || '0'";
  // One statement, so that the parts add up.
  const tally = `WITH owners AS (SELECT * FROM (${owners}) o WHERE starts_with(owner, $1))
    SELECT owner, 'total' AS standing, count::float8, NULL AS oldest FROM owners
    UNION ALL SELECT owner, 'queued', q.* FROM owners,
      LATERAL (SELECT count(*), min(id || '') FROM ${messages} WHERE queued AND ${ofOwner}) q
    UNION ALL SELECT owner, 'done', d.count, NULL FROM owners,
      LATERAL (SELECT count(*) FROM ${messages} WHERE status = 'done' AND ${ofOwner}) d
    UNION ALL SELECT ${ownerOf("lane")}, status, count(*), min(id) FROM ${messages}
      WHERE ${ASIDE} AND queue = $1 GROUP BY 1, 2`;

  return {
    async accounts() {
      const rows = await database.query<{ owner: string }>(owners);
      return [...new Set(rows.map(({ owner }) => parseLaneName(owner).lane))];
    },
    async tally(queue) {
      type Row = { owner: string; standing: string; count: number; oldest: string | null };
      const rows = await database.use(async (connection) => {
        // Left to its statistics, the planner reads the whole table for a large account.
        await connection.query(
          "BEGIN; SET LOCAL enable_seqscan = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0",
        );
        const found = await connection.query<Row>(tally, [queue]);
        await connection.query("COMMIT");
        return found;
      });
      const all = rows.map(({ owner, standing, count, oldest }): RowTally => {
        return {
          account: parseLaneName(owner).lane,
          standing,
          count,
          oldestId: oldest ?? undefined,
        };
      });
      const isTotal = ({ standing }: RowTally): boolean => standing === "total";
      const indexed = all.filter((one) => !isTotal(one));
      return withRemainder(queue, all.filter(isTotal), indexed);
    },
    async countBetween(queue, after, before) {
      const [row] = await database.query<{ count: number }>(
        `SELECT count(*)::integer FROM ${messages} WHERE id > $1 AND id < $2 AND queue = $3`,
        [after, before, queue],
      );
      return row?.count ?? 0;
    },
    async search(search) {
      const { conditions, values } = whereOf(search);
      const page = `ORDER BY id ${search.oldestFirst ? "ASC" : "DESC"} LIMIT $1`;
      // Left to choose, the planner looks for a few queued rows by walking every id.
      const where =
        search.standing === "queued"
          ? `id IN (SELECT id FROM (SELECT id FROM ${messages} WHERE ${conditions} OFFSET 0) q ${page})`
          : conditions;
      const text = `SELECT ${COLUMNS}, queue FROM ${messages} WHERE ${where} ${page}`;
      const rows = await database.query<FoundRow>(text, values);
      return rows.map((row) => ({ ...toRow(row), queue: row.queue }));
    },
  };
}

function whereOf(search: RowSearch): { conditions: string; values: unknown[] } {
  const { queue, standing, under, after, before, limit } = search;
  const values: unknown[] = [limit];
  const bind = (value: string): string => `$${values.push(value)}`;
  const conditions = [queue ? `queue = ${bind(queue)}` : "true"];
  const queues = queue ? [queue] : (["outbox", "inbox"] as const);
  if (after !== undefined) conditions.push(`id > ${bind(toText(after))}`);
  if (before !== undefined) conditions.push(`id < ${bind(toText(before))}`);
  if (standing === "queued") {
    conditions.push("queued");
  } else if (standing !== undefined) {
    conditions.push(`status = ${bind(standing)}`);
    if (!USUAL_ENDINGS.includes(standing)) conditions.push(ASIDE);
  }
  const names = under?.flatMap((lane) => queues.map((one) => laneName(one, lane)));
  const lanes = names?.map((name) => {
    return `lane = ${bind(name)} OR (lane >= ${bind(`${name}/`)} AND lane < ${bind(`${name}0`)})`;
  });
  if (lanes) conditions.push(`(${lanes.join(" OR ") || "false"})`);
  return { conditions: conditions.join(" AND "), values };
}
