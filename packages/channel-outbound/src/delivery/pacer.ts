import type { MessageTarget, RateLimit, UnitOperation } from "@sendwell/core";

// Calls reach the platform a little unevenly, so each window is kept slightly longer than declared.
const WINDOW_MARGIN = 1.05;
const MIN_SWEEP_SIZE = 1000;

/** A call that is about to be made. */
export interface PacedCall {
  target: MessageTarget;
  operation: UnitOperation;
}

/** Keeps one account within its declared limits, by the times of its latest calls. */
export class Pacer {
  readonly #limits: { limit: RateLimit; spanMs: number; calls: Map<string, number[]> }[];
  #sweepAtSize = MIN_SWEEP_SIZE;

  constructor(limits: readonly RateLimit[] = []) {
    this.#limits = limits.map((limit) => ({
      limit,
      spanMs: limit.perMs * WINDOW_MARGIN,
      calls: new Map(),
    }));
  }

  /** The earliest time at which the limits of one scope allow the call. */
  freeAt(call: PacedCall, scope: RateLimit["scope"]): number {
    let at = 0;
    for (const { limit, spanMs, calls } of this.#limits) {
      if (limit.scope !== scope || !applies(limit, call)) continue;
      const oldest = calls.get(windowKey(limit, call))?.at(-limit.count);
      if (oldest !== undefined) at = Math.max(at, Math.ceil(oldest + spanMs));
    }
    return at;
  }

  /** The same for a preview, which spreads its calls evenly and leaves room for a final message. */
  freeForPreviewAt(call: PacedCall): number {
    let at = 0;
    for (const { limit, spanMs, calls } of this.#limits) {
      const times = applies(limit, call) ? calls.get(windowKey(limit, call)) : undefined;
      if (!times) continue;
      const usable = Math.max(1, limit.count - 1);
      const gapMs = limit.scope === "conversation" ? spanMs / usable : 0;
      const oldest = times.at(-usable) ?? Number.NEGATIVE_INFINITY;
      at = Math.max(at, oldest + spanMs, (times.at(-1) ?? 0) + gapMs);
    }
    return Math.ceil(at);
  }

  /** Books a call. `at` may be in the future, which is how lanes queue for an account's limit. */
  book(call: PacedCall, at: number, now: number): void {
    for (const { limit, spanMs, calls } of this.#limits) {
      if (!applies(limit, call)) continue;
      const key = windowKey(limit, call);
      const times = calls.get(key) ?? [];
      if (times.push(Math.max(at, times.at(-1) ?? 0)) > limit.count) times.shift();
      calls.set(key, times);
      if (calls.size >= this.#sweepAtSize) this.#sweep(calls, now - spanMs);
    }
  }

  #sweep(calls: Map<string, number[]>, before: number): void {
    for (const [key, times] of calls) if ((times.at(-1) ?? 0) < before) calls.delete(key);
    this.#sweepAtSize = Math.max(MIN_SWEEP_SIZE, calls.size * 2);
  }
}

function applies(limit: RateLimit, call: PacedCall): boolean {
  return (
    (limit.targets?.includes(call.target.kind) ?? true) &&
    (limit.operations?.includes(call.operation) ?? true)
  );
}

function windowKey(limit: RateLimit, call: PacedCall): string {
  return limit.scope === "account" ? "" : call.target.id;
}
