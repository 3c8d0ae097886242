import {
  type AddWrite,
  type CallerTransaction,
  SendwellError,
  type StoredRow,
} from "@sendwell/core";
import { laneName, toText } from "../names.ts";
import { encodeNews } from "../news/news.ts";
import { byKeyQuery, toRow } from "../reads.ts";
import { indexedKey } from "../schema/tables.ts";
import { Batch } from "./batch.ts";

/** Adds a row when the caller's transaction commits. Gives the row that has its key, if one does. */
export async function stage(
  schema: string,
  transaction: CallerTransaction,
  write: AddWrite,
): Promise<StoredRow | undefined> {
  if (typeof transaction?.query !== "function" || "totalCount" in transaction) {
    throw new SendwellError(
      "invalid_option",
      "transaction must be the pg client on which you ran BEGIN. A pool is not in a transaction.",
    );
  }
  const { queue, row } = write;
  const key = row.key === null ? null : toText(row.key);
  const batch = new Batch();
  batch.add([{ ...write, ifFirst: undefined }]);
  const lanes = [laneName(queue, row.lane)];
  const [news] = encodeNews({ everything: !row.queued, lanes, ended: [] });
  await transaction.query(
    `INSERT INTO "${schema}".staged (batch, bytes, key) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
    [...batch.encode({ news }), key],
  );
  if (key === null) return undefined;

  // The row that has the key is stored, or else staged by this same transaction.
  const { rows } = await transaction.query(
    `${byKeyQuery(schema)} UNION ALL
     SELECT a.id, a.key, lane, status, queued, 0, due, NULL, progress, body
     FROM "${schema}".staged s, jsonb_to_recordset(batch->'adds') AS a(id text, key text,
       lane text, status text, queued boolean, due double precision, progress text, body text)
     WHERE s.key IS NOT NULL AND ${indexedKey("s.key")} = ${indexedKey("$2::text")}`,
    [queue, key],
  );
  const known = (rows as StoredRow[]).find(({ id }) => id !== row.id);
  if (!known) return undefined;
  // Pruning could free the key before the commit, and the repeat would then be sent.
  await transaction.query(
    `DELETE FROM "${schema}".staged WHERE xact = pg_current_xact_id() AND batch->'adds'->0->>'id' = $1`,
    [row.id],
  );
  return toRow(known);
}
