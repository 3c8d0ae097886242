import { type Clock, systemClock } from "@sendwell/core";

/** A clock that runs like the real one, so that sockets get their time, and can also jump ahead. */
export interface SkippingClock extends Clock {
  /** Jumps ahead, and fires each timer that is then due. */
  skip(durationMs: number): void;
  /** When the next timer is due. */
  nextAt(): number | undefined;
}

interface Timer {
  at: number;
  arm(): void;
  disarm(): void;
  fire(): void;
}

/** Makes a `SkippingClock` that starts at the real time. */
export function skippingClock(): SkippingClock {
  const timers = new Set<Timer>();
  let skippedMs = 0;
  const now = (): number => systemClock.now() + skippedMs;
  const soonestFirst = (): Timer[] => [...timers].sort((a, b) => a.at - b.at);
  return {
    now,
    nextAt: () => soonestFirst()[0]?.at,
    after(delayMs: number, callback: () => void, background?: boolean): () => void {
      const cancel = (): void => {
        timer.disarm();
        timers.delete(timer);
      };
      const timer: Timer = {
        at: now() + delayMs,
        disarm: () => {},
        arm: () => {
          timer.disarm();
          timer.disarm = systemClock.after(timer.at - now(), timer.fire, background);
        },
        fire: () => {
          cancel();
          callback();
        },
      };
      timers.add(timer);
      timer.arm();
      return cancel;
    },
    skip(durationMs: number): void {
      skippedMs += Math.max(0, Math.ceil(durationMs));
      for (const timer of soonestFirst()) {
        if (!timers.has(timer)) continue;
        if (timer.at <= now()) timer.fire();
        else timer.arm();
      }
    },
  };
}
