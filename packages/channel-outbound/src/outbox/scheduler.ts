import type { StoredRow, StoreSession } from "@sendwell/core";
import { isConflict, type Runtime, STORE_RETRY_MS } from "@sendwell/core/runtime";

const ROWS_PER_BATCH = 200;

/** Moves scheduled messages to the back of their lanes when they are due, with one timer for all. */
export class Scheduler {
  readonly #runtime: Runtime;
  readonly #session: StoreSession;
  readonly #wake: (lane: string) => void;
  #next: { at: number; cancel(): void } | undefined;
  #running: Promise<boolean> = Promise.resolve(false);

  constructor(runtime: Runtime, session: StoreSession, wake: (lane: string) => void) {
    this.#runtime = runtime;
    this.#session = session;
    this.#wake = wake;
    runtime.halted.addEventListener("abort", () => this.#next?.cancel());
  }

  /** Says that something is due at this time. */
  expect(at: number): void {
    const { clock, halted } = this.#runtime;
    if (halted.aborted || (this.#next && this.#next.at <= at)) return;
    this.#next?.cancel();
    const cancel = clock.after(at - clock.now(), () => {
      this.#next = undefined;
      void this.look();
    });
    this.#next = { at, cancel };
  }

  /** Releases what is due, and waits for what is not. Returns whether more may be due already. */
  look(): Promise<boolean> {
    this.#running = this.#running.then(() => this.#releaseBatch());
    return this.#running;
  }

  async #releaseBatch(): Promise<boolean> {
    const { clock, halted, events } = this.#runtime;
    if (halted.aborted) return false;
    try {
      const rows = await this.#session.scheduled("outbox", ROWS_PER_BATCH);
      const now = clock.now();
      const due = rows.filter(({ dueAt }) => (dueAt ?? 0) <= now);
      await Promise.all(due.map((row) => this.#release(row)));
      const nextAt = due.length === ROWS_PER_BATCH ? now : rows[due.length]?.dueAt;
      if (nextAt) this.expect(nextAt);
      return due.length === ROWS_PER_BATCH;
    } catch (error) {
      events.report(error);
      this.expect(clock.now() + STORE_RETRY_MS);
      return false;
    }
  }

  async #release(row: StoredRow): Promise<void> {
    const { id, revision, lane, status, progress } = row;
    const state = { lane, status, progress, queued: true, dueAt: null, finishedAt: null };
    try {
      await this.#session.commit([
        { op: "update", queue: "outbox", id, revision, state, toBack: true },
      ]);
      this.#wake(lane);
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }
}
