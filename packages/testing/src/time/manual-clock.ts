import { settle } from "@sendwell/channel-outbound/proofs";
import type { Clock } from "@sendwell/core";

const DEFAULT_START = Date.UTC(2030, 0, 1);
const DEFAULT_LIMIT_MS = 3_600_000;

/** A clock that stands still until it is moved. With real sockets, use `skippingClock` instead. */
export interface ManualClock extends Clock {
  /** Moves time on. Timers fire in order, each at its own time, and the bot settles after each. */
  advance(durationMs: number): Promise<void>;
  /** Lets promises and store commits run out, without moving time. */
  settle(): Promise<void>;
  /** Moves from timer to timer until the promise settles or the condition holds. Throws after `limitMs` (1 h). */
  until<Value>(goal: Promise<Value>, limitMs?: number): Promise<Value>;
  until(goal: () => unknown, limitMs?: number): Promise<void>;
  /** How many timers are set that would keep a process alive. */
  pendingTimers(): number;
}

interface Timer {
  at: number;
  callback(): void;
  background: boolean;
}

/** Makes a `ManualClock`, to pass as `clock` to a bot and to its fake platform. It starts in 2030 by default. */
export function manualClock(startAt: number = DEFAULT_START): ManualClock {
  const timers = new Set<Timer>();
  let now = startAt;

  function fireNext(latest: number): boolean {
    let next: Timer | undefined;
    for (const timer of timers) if (!next || timer.at < next.at) next = timer;
    if (!next || next.at > latest) return false;
    timers.delete(next);
    now = Math.max(now, next.at);
    next.callback();
    return true;
  }

  async function until(
    goal: Promise<unknown> | (() => unknown),
    limitMs = DEFAULT_LIMIT_MS,
  ): Promise<unknown> {
    const latest = now + limitMs;
    const isReached = typeof goal === "function" ? goal : hasSettled(goal);
    do {
      await settle();
      if (await isReached()) return typeof goal === "function" ? undefined : goal;
    } while (fireNext(latest));
    throw new Error(`What the test waits for did not happen within ${limitMs} ms on the clock.`);
  }

  return {
    now: () => now,
    after(delayMs: number, callback: () => void, background = false): () => void {
      const timer = { at: now + Math.max(0, delayMs), callback, background };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async advance(durationMs: number): Promise<void> {
      const end = now + durationMs;
      do await settle();
      while (fireNext(end));
      now = Math.max(now, end);
    },
    settle,
    until: until as ManualClock["until"],
    pendingTimers: () => [...timers].filter(({ background }) => !background).length,
  };
}

function hasSettled(promise: Promise<unknown>): () => boolean {
  let settled = false;
  const mark = (): void => {
    settled = true;
  };
  promise.then(mark, mark);
  return () => settled;
}
