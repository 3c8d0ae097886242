import type { Clock } from "@sendwell/core";

/** A platform's memory of idempotency keys, counted from each key's first use. */
export class KeyWindow<Value> {
  readonly #clock: Clock;
  readonly #windowMs: number;
  readonly #seen = new Map<string, { value: Value; at: number }>();

  constructor(clock: Clock, windowMs: number) {
    this.#clock = clock;
    this.#windowMs = windowMs;
  }

  /** What the key made, if it is still remembered. */
  get(key: string): Value | undefined {
    const seen = this.#seen.get(key);
    return seen && this.#clock.now() - seen.at < this.#windowMs ? seen.value : undefined;
  }

  /** Calls `make`, unless the key is remembered. Without a key it always does. */
  once(key: string | null | undefined, make: () => Value): Value {
    if (!key) return make();
    const known = this.get(key);
    if (known !== undefined) return known;
    const value = make();
    this.#seen.set(key, { value, at: this.#clock.now() });
    return value;
  }
}
