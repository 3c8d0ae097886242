import type { StoreSession } from "../store/store.ts";
import { idAt } from "./ids.ts";
import type { Runtime } from "./runtime.ts";

const ROWS_PER_BATCH = 200;
const MAX_INTERVAL_MS = 60_000;

/** One batch of what has been finished for longer than `retentionMs`. */
export function pruneBounds(
  now: number,
  retentionMs: number,
): Parameters<StoreSession["prune"]>[0] {
  const finishedBefore = now - retentionMs;
  return { finishedBefore, idBefore: idAt(finishedBefore), now, limit: ROWS_PER_BATCH };
}

/** Deletes what has been finished for longer than `retentionMs`, in batches that traffic can pass. */
export function keepPruned(runtime: Runtime, session: StoreSession, retentionMs: number): void {
  const { clock, halted, events } = runtime;
  let cancel: () => void;
  const schedule = (delayMs: number): void => {
    cancel = clock.after(delayMs, () => void sweep(), true);
  };
  const sweep = async (): Promise<void> => {
    const bounds = pruneBounds(clock.now(), retentionMs);
    try {
      while (!halted.aborted && (await session.prune(bounds)) > 0);
    } catch (error) {
      events.report(error);
    }
    if (!halted.aborted) schedule(Math.min(MAX_INTERVAL_MS, retentionMs));
  };
  // At once, or a script that sends and exits would never prune.
  schedule(0);
  halted.addEventListener("abort", () => cancel());
}
