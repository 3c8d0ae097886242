import type { Answer, Batch } from "../writes/batch.ts";

// The worker stops trusting its lease well before the database lets anyone else have its lanes.
const TRUSTED_SHARE = 0.7;

/** A time on both of the process's clocks. One can be set back, and the other stops while the machine sleeps. */
export type Moment = [monotonicMs: number, wallMs: number];

export function moment(): Moment {
  return [performance.now(), Date.now()];
}

/** What this worker holds, as far as the database has confirmed it. */
export class Lease {
  readonly #trustedMs: number;
  readonly #held = new Set<string>();
  readonly #releasing = new Set<string>();
  #renewedAt: Moment = [0, 0];

  constructor(leaseMs: number) {
    this.#trustedMs = leaseMs * TRUSTED_SHARE;
  }

  get hasReleases(): boolean {
    return this.#releasing.size > 0;
  }

  get ageMs(): number {
    return Math.max(performance.now() - this.#renewedAt[0], Date.now() - this.#renewedAt[1]);
  }

  /** Whether it was held when the database last answered. */
  has(name: string): boolean {
    return this.#held.has(name);
  }

  /** Whether nobody else can hold it now. */
  holds(name: string): boolean {
    return this.#held.has(name) && this.ageMs < this.#trustedMs;
  }

  /** Returns whether there is now something to tell the database. */
  release(name: string): boolean {
    if (!this.#held.delete(name)) return false;
    this.#releasing.add(name);
    return true;
  }

  /** A lane that is wanted again before its release has left is simply kept. */
  addReleases(batch: Batch): void {
    for (const name of this.#releasing) if (!batch.claims.has(name)) batch.release(name);
    this.#releasing.clear();
  }

  /** The lease is counted from before the batch left, so it ends here first. */
  confirm(batch: Batch, answer: Answer, sentAt: Moment): void {
    this.#renewedAt = sentAt;
    if (answer.lapsed) this.#held.clear();
    for (const name of batch.claims) if (!this.#releasing.has(name)) this.#held.add(name);
    for (const name of answer.lost) this.#held.delete(name);
  }

  /** After a batch has failed: whatever the database may still count as ours is released with the next. */
  undo(batch: Batch): void {
    for (const name of [...batch.releases, ...batch.claims]) {
      if (!this.#held.has(name)) this.#releasing.add(name);
    }
  }
}
