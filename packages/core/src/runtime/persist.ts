import { SendwellError } from "../model/error.ts";
import type { StoreSession, StoreWrite, WriteResult } from "../store/store.ts";
import type { Runtime } from "./runtime.ts";
import { backoffMs, sleep } from "./waiting.ts";

/** How long background work waits after the store has failed it. */
export const STORE_RETRY_MS = 1000;

/** Whether a write lost to someone else's, so that the row must be read again. */
export function isConflict(error: unknown): boolean {
  return error instanceof SendwellError && error.code === "store_conflict";
}

/** Whether the store refused a write that it may take later. */
export function isStoreDown(error: unknown): boolean {
  return error instanceof SendwellError && error.code.startsWith("store_") && !isConflict(error);
}

/** Repeats a write, with backoff, for as long as its error may pass and the bot runs. */
export async function untilStored<Value>(
  runtime: Runtime,
  mayPass: (error: unknown) => boolean,
  write: () => Promise<Value>,
): Promise<Value> {
  for (let failures = 1; ; failures++) {
    try {
      return await write();
    } catch (error) {
      if (!mayPass(error) || runtime.halted.aborted) throw error;
      runtime.events.report(error);
      await sleep(runtime.clock, backoffMs(failures), runtime.halted);
    }
  }
}

/** Commits the record of something that has happened. Giving up would turn a known outcome into a doubt. */
export function persist(
  runtime: Runtime,
  session: StoreSession,
  writes: readonly StoreWrite[],
): Promise<WriteResult[]> {
  return untilStored(
    runtime,
    (error) => !isConflict(error),
    () => session.commit(writes),
  );
}
