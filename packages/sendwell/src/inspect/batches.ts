import { setTimeout as delay } from "node:timers/promises";

/** How long work is followed and stopped. */
export interface ProgressOptions {
  /** Called after each batch. `total` is absent where it is not known beforehand. */
  onProgress?(done: number, total?: number): void;
  /** Stops after the current batch. What is done stays done, and is reported. */
  signal?: AbortSignal;
}

const BATCH_SIZE = 200;
// A bot in another process asks for SQLite's write lock every 2 ms, and must find it free.
const REST_MS = 5;

/** Writes batch after batch until `write` does none, leaving the store to the bot between them. */
export async function untilNoneLeft(
  options: ProgressOptions,
  total: number | undefined,
  write: (done: number) => Promise<number>,
): Promise<number> {
  let done = 0;
  while (!options.signal?.aborted && done !== total) {
    if (done > 0) await delay(REST_MS);
    const count = await write(done);
    if (count === 0) break;
    done += count;
    options.onProgress?.(done, total);
  }
  return done;
}

export function inBatches<Item>(
  items: readonly Item[],
  options: ProgressOptions,
  write: (batch: Item[]) => Promise<unknown>,
): Promise<number> {
  return untilNoneLeft(options, items.length, async (done) => {
    const batch = items.slice(done, done + BATCH_SIZE);
    await write(batch);
    return batch.length;
  });
}
