/** The source of all time in Sendwell. Tests pass their own. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Calls back once, later. Returns a function that cancels. A `background` timer lets the process exit. */
  after(delayMs: number, callback: () => void, background?: boolean): () => void;
}

// setTimeout fires at once for anything longer.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** The real clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs: number, callback: () => void, background?: boolean): () => void {
    let timer: NodeJS.Timeout;
    const arm = (leftMs: number): void => {
      timer =
        leftMs > MAX_TIMEOUT_MS
          ? setTimeout(arm, MAX_TIMEOUT_MS, leftMs - MAX_TIMEOUT_MS)
          : setTimeout(callback, Math.max(0, leftMs));
      if (background) timer.unref();
    };
    arm(delayMs);
    return () => clearTimeout(timer);
  },
};
