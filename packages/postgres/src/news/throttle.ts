import { setTimeout as delay } from "node:timers/promises";

/** Runs `work` at once when asked, and then at most once in each gap however often it is asked. */
export function throttle(gapMs: number, work: () => unknown): () => void {
  let isWanted = false;
  let isRunning = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await delay(gapMs, undefined, { ref: false });
    }
    isRunning = false;
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
