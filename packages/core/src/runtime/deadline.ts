import type { Clock } from "./clock.ts";

/** Work that can be given up on, even if it ignores its signal. */
export class Abortable {
  #controller: AbortController | undefined;
  #reject: ((reason: Error) => void) | undefined;
  reason: Error | undefined;

  /** Made on first use, because an AbortController costs as much as a store write. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.reason) this.#controller.abort(this.reason);
    }
    return this.#controller.signal;
  }

  abort(reason: Error): void {
    if (this.reason) return;
    this.reason = reason;
    this.#reject?.(reason);
    this.#controller?.abort(reason);
  }

  /** Settles with the work, or rejects at the deadline or on `abort`, whichever is first. */
  async run<Value>(
    clock: Clock,
    deadlineMs: number,
    work: () => Value | Promise<Value>,
  ): Promise<Value> {
    if (this.reason) throw this.reason;
    const cancel = clock.after(deadlineMs, () =>
      this.abort(new DOMException(`No answer within ${deadlineMs} ms`, "TimeoutError")),
    );
    try {
      return await new Promise<Value>((resolve, reject) => {
        this.#reject = reject;
        Promise.resolve(work()).then(resolve, reject);
      });
    } finally {
      cancel();
    }
  }
}
