import type { Clock, SendResult } from "@sendwell/core";
import { BusyMap } from "@sendwell/core/runtime";

// Reads that are made together share a round trip.
const READS_AT_ONCE = 128;

type Answer = (result: SendResult | Promise<SendResult>) => void;

/** The callers who are waiting for an intent's outcome. */
export class Waiters {
  readonly #clock: Clock;
  readonly #read: (intentId: string) => Promise<SendResult>;
  readonly #waiting = new BusyMap<string, Answer[]>();
  #dismissed = false;

  constructor(clock: Clock, read: (intentId: string) => Promise<SendResult>) {
    this.#clock = clock;
    this.#read = read;
  }

  /** Resolves with the outcome, or after `waitMs` with how things stand. */
  wait(intentId: string, waitMs: number): Promise<SendResult> {
    if (this.#dismissed) return this.#current(intentId);
    return new Promise((resolve) => {
      const cancel = this.#clock.after(waitMs, () => {
        const others = this.#waiting.get(intentId)?.filter((other) => other !== answer) ?? [];
        if (others.length > 0) this.#waiting.set(intentId, others);
        else this.#waiting.delete(intentId);
        resolve(this.#current(intentId));
      });
      const answer: Answer = (result) => {
        cancel();
        resolve(result);
      };
      const waiting = this.#waiting.get(intentId);
      if (waiting) waiting.push(answer);
      else this.#waiting.set(intentId, [answer]);
    });
  }

  settle(intentId: string, result: SendResult): void {
    const waiting = this.#waiting.get(intentId);
    this.#waiting.delete(intentId);
    for (const answer of waiting ?? []) answer(result);
  }

  /** Looks in the store, for outcomes that another process recorded. */
  async recheck(intentIds: Iterable<string> = this.#waiting.keys()): Promise<void> {
    const awaited = [...intentIds].filter((intentId) => this.#waiting.has(intentId));
    const check = async (intentId: string): Promise<void> => {
      const result = await this.#current(intentId);
      if (result.status !== "queued") this.settle(intentId, result);
    };
    while (awaited.length > 0) await Promise.all(awaited.splice(0, READS_AT_ONCE).map(check));
  }

  /** Tells everyone how things stand, because nothing more will happen in this process. */
  async dismiss(): Promise<void> {
    this.#dismissed = true;
    for (const intentId of this.#waiting.keys()) {
      this.settle(intentId, await this.#current(intentId));
    }
  }

  // The message is stored, so a failed read must not look like a refused send.
  #current(intentId: string): Promise<SendResult> {
    return this.#read(intentId).catch(() => ({ status: "queued", intentId }));
  }
}
