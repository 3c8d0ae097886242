import type { Clock } from "@sendwell/core";

/** A platform's own limit: at most `count` calls in any `perMs`, for each key. */
export class RateLimiter {
  readonly #clock: Clock;
  readonly #limit: { count: number; perMs: number };
  readonly #calls = new Map<string, number[]>();

  constructor(clock: Clock, limit: { count: number; perMs: number }) {
    this.#clock = clock;
    this.#limit = limit;
  }

  /** Counts a call and gives 0, or refuses it and gives the milliseconds to wait. */
  take(key = ""): number {
    const { count, perMs } = this.#limit;
    const now = this.#clock.now();
    const recent = (this.#calls.get(key) ?? []).filter((at) => at > now - perMs);
    this.#calls.set(key, recent);
    if (recent.length >= count) return (recent[0] ?? now) + perMs - now;
    recent.push(now);
    return 0;
  }
}
