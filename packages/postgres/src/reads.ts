import type { QueueName, RowFilter, StoredRow, StoreSession } from "@sendwell/core";
import type { Database } from "./database.ts";
import { gather } from "./gather.ts";
import { fromText, laneName, PREFIX_END, parseLaneName, toText } from "./names.ts";
import { indexedKey } from "./schema/tables.ts";

export const COLUMNS = `id, key, lane, status, queued, revision, due_at AS "dueAt",
  finished_at AS "finishedAt", progress, body`;
const LIVE_ENTRY = "(expires_at IS NULL OR expires_at > $1)";

type Reads = Omit<
  StoreSession,
  "exclusive" | "commit" | "stage" | "take" | "holds" | "release" | "lead" | "prune" | "close"
>;

export function byKeyQuery(schema: string): string {
  return `SELECT ${COLUMNS} FROM "${schema}".messages
    WHERE key IS NOT NULL AND ${indexedKey("key")} = ${indexedKey("$2::text")} AND queue = $1`;
}

/** Turns the names in a row back into the ones that were given. */
export function toRow(row: StoredRow): StoredRow {
  return { ...row, key: row.key && fromText(row.key), lane: parseLaneName(row.lane).lane };
}

/** Reads the first queued rows of lanes. It locks nothing, so a frozen reader holds nobody up. */
export function createHeadReader(
  database: Database,
  schema: string,
): (name: string, limit: number) => Promise<StoredRow[]> {
  const text = `SELECT ${COLUMNS} FROM "${schema}".lane_heads($1, $2)`;
  const byLimit = new Map<number, (name: string) => Promise<StoredRow[]>>();
  return async (name, limit) => {
    const read =
      byLimit.get(limit) ??
      gather(
        (names) => database.query<StoredRow>(text, [names, limit]),
        (row) => row.lane,
      );
    byLimit.set(limit, read);
    return (await read(name)).map(toRow);
  };
}

export function createReads(database: Database, schema: string): Reads {
  const messages = `SELECT ${COLUMNS} FROM "${schema}".messages`;
  const entries = `SELECT key, value FROM "${schema}".entries WHERE ${LIVE_ENTRY} AND space = $2`;
  const rows = async (text: string, values: unknown[]): Promise<StoredRow[]> =>
    (await database.query<StoredRow>(text, values)).map(toRow);
  const byId = gather(
    (ids) => database.query<StoredRow>(`${messages} WHERE id = ANY ($1)`, [ids]),
    (row) => row.id,
  );
  type Entry = { key: string; value: string };

  return {
    async get(queue, id) {
      const [row] = await byId(toText(String(id)));
      return row?.lane.startsWith(queue) ? toRow(row) : undefined;
    },
    getByKey: async (queue, key) => (await rows(byKeyQuery(schema), [queue, toText(key)]))[0],
    list(queue, filter) {
      const { conditions, values } = whereOf(queue, filter);
      return rows(`${messages} WHERE ${conditions} ORDER BY id DESC LIMIT $1`, values);
    },
    scheduled: (queue, limit) =>
      rows(
        `${messages} WHERE due_at IS NOT NULL AND queue = $1 ORDER BY due_at, position LIMIT $2`,
        [queue, limit],
      ),
    async countQueued(queue) {
      const [row] = await database.query<{ count: number }>(
        `SELECT count(*)::integer FROM "${schema}".messages WHERE queued AND queue = $1`,
        [queue],
      );
      return row?.count ?? 0;
    },
    async readBlob(id, index) {
      const [row] = await database.query<{ data: Uint8Array }>(
        `SELECT data FROM "${schema}".blobs WHERE id = $1 AND part = $2::bigint`,
        [id, index],
      );
      return row?.data;
    },
    async getEntry(space, key, now) {
      const values = [now, toText(space), toText(key)];
      return (await database.query<Entry>(`${entries} AND key = $3`, values))[0]?.value;
    },
    async listEntries(space, prefix, now) {
      const values = [now, toText(space), toText(prefix), toText(prefix) + PREFIX_END];
      const text = `${entries} AND key >= $3 AND key < $4 ORDER BY key`;
      const found = await database.query<Entry>(text, values);
      return new Map(found.map(({ key, value }) => [fromText(key), value]));
    },
    async lanes(queue, prefix, after, limit) {
      const found = await database.query<{ name: string }>(
        `SELECT name FROM "${schema}".lanes
         WHERE name > $1 AND name < $2 AND worker IS NULL ORDER BY name LIMIT $3`,
        [laneName(queue, after || prefix), laneName(queue, prefix) + PREFIX_END, limit],
      );
      return found.map(({ name }) => parseLaneName(name).lane);
    },
  };
}

function whereOf(queue: QueueName, filter: RowFilter): { conditions: string; values: unknown[] } {
  const conditions: string[] = [];
  const values: unknown[] = [Number.isFinite(filter.limit) ? Math.floor(filter.limit) : null];
  const where = (test: string, value: unknown): void => {
    if (value !== undefined) conditions.push(`${test} $${values.push(value)}`);
  };
  where("queue =", queue);
  where("status =", filter.status);
  where("lane =", filter.lane && laneName(queue, filter.lane));
  where("id <", filter.before);
  where("queued =", filter.queued);
  if (filter.finished !== undefined) {
    conditions.push(`finished_at IS ${filter.finished ? "NOT NULL" : "NULL"}`);
  }
  return { conditions: conditions.join(" AND "), values };
}
