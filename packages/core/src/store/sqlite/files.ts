import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Prepare } from "./statements.ts";

// SQLite copies a value twice on its way in and out, so a file is kept in pieces.
const PIECE_BYTES = 1024 * 1024;

// Node 22 binds an empty array as NULL.
const INSERT = "INSERT INTO blobs VALUES (?, ?, ?, coalesce(?, x''))";
const SIZE = "SELECT sum(length(data)) AS size FROM blobs WHERE id = ? AND part = ?";
const PIECE = "SELECT data FROM blobs WHERE id = ? AND part = ? AND start = ?";

/** Stores one of a row's files, inside the open transaction. */
export function writeFile(sql: Prepare, id: string, part: number, data: Uint8Array): void {
  for (let start = 0; start === 0 || start < data.length; start += PIECE_BYTES) {
    sql(INSERT).run(id, part, start, data.subarray(start, start + PIECE_BYTES));
  }
}

/** Reads a file without holding up the event loop. Gives nothing if it is gone, or goes meanwhile. */
export async function readFile(
  sql: Prepare,
  id: string,
  part: number,
): Promise<Uint8Array | undefined> {
  const size = sql(SIZE).get(id, part)?.size as number | null;
  if (size === null) return undefined;
  const data = new Uint8Array(size);
  for (let start = 0; start < size; ) {
    if (start > 0) await yieldToOthers();
    const piece = sql(PIECE).get(id, part, start)?.data as Uint8Array | undefined;
    if (!piece) return undefined;
    data.set(piece, start);
    start += piece.length;
  }
  return data;
}
