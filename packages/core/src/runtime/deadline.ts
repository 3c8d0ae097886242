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
  run<Value>(
    clock: Clock,
    deadlineMs: number,
    work: (call: this) => Value | Promise<Value>,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.reason) throw this.reason;
      const cancel = clock.after(deadlineMs, () =>
        this.abort(new DOMException(`No answer within ${deadlineMs} ms`, "TimeoutError")),
      );
      const fail = (error: unknown): void => {
        cancel();
        reject(error);
      };
      this.#reject = fail;
      try {
        Promise.resolve(work(this)).then((value) => {
          cancel();
          resolve(value);
        }, fail);
      } catch (error) {
        fail(error);
      }
    });
  }
}
