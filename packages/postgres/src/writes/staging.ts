import {
  type AddWrite,
  type CallerTransaction,
  SendwellError,
  type StoredRow,
} from "@sendwell/core";
import { laneName, toText } from "../names.ts";
import { encodeNews } from "../news/news.ts";
import { byKeyQuery, toRow } from "../reads.ts";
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
  const known = row.key === null ? undefined : await findKey(schema, transaction, queue, row.key);
  if (known) return known;

  const batch = new Batch();
  batch.add([{ ...write, ifFirst: undefined }]);
  const lanes = [laneName(queue, row.lane)];
  const [news] = encodeNews({ everything: !row.queued, lanes, ended: [] });
  const values = batch.encode({ news });
  await transaction.query(`INSERT INTO "${schema}".staged (batch, bytes) VALUES ($1, $2)`, values);
  return undefined;
}

async function findKey(
  schema: string,
  transaction: CallerTransaction,
  queue: string,
  key: string,
): Promise<StoredRow | undefined> {
  const { rows } = await transaction.query(
    `${byKeyQuery(schema)} UNION ALL
     SELECT id, key, lane, status, queued, 0, due, NULL, progress, body
     FROM "${schema}".staged, jsonb_to_recordset(batch->'adds') AS (id text, queue text, key text,
       lane text, status text, queued boolean, due double precision, progress text, body text)
     WHERE xact = pg_current_xact_id() AND queue = $1 AND key = $2`,
    [queue, toText(key)],
  );
  return (rows as StoredRow[]).map(toRow)[0];
}
