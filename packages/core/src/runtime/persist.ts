import { SendwellError } from "../model/error.ts";
import type { StoreSession, StoreWrite, WriteResult } from "../store/store.ts";
import type { Runtime } from "./runtime.ts";
import { backoffMs, sleep } from "./waiting.ts";

/** Whether a write lost to someone else's, so that the row must be read again. */
export function isConflict(error: unknown): boolean {
  return error instanceof SendwellError && error.code === "store_conflict";
}

/**
 * Commits the record of something that has happened already, trying until the store takes it or
 * the bot stops. Giving up would turn a known outcome into a doubt.
 */
export async function persist(
  runtime: Runtime,
  session: StoreSession,
  writes: readonly StoreWrite[],
): Promise<WriteResult[]> {
  for (let failures = 1; ; failures++) {
    try {
      return await session.commit(writes);
    } catch (error) {
      if (isConflict(error) || runtime.halted.aborted) throw error;
      runtime.events.report(error);
      await sleep(runtime.clock, backoffMs(failures), runtime.halted);
    }
  }
}
