import type { StoreSession } from "@sendwell/core";
import type { Database } from "./database.ts";

export async function prune(
  database: Database,
  schema: string,
  { idBefore, finishedBefore, now, limit }: Parameters<StoreSession["prune"]>[0],
): Promise<number> {
  const [row] = await database.query<{ count: number }>(
    `SELECT "${schema}".prune($1, $2, $3, $4) AS count`,
    [idBefore, finishedBefore, now, limit],
  );
  return row?.count ?? 0;
}
