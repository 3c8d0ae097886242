import type { DatabaseSync } from "node:sqlite";
import { isBusy, toStoreError } from "./errors.ts";
import type { Prepare } from "./statements.ts";

const BUSY_RETRY_MS = 2;
const BUSY_GIVE_UP_MS = 5000;
// Bounds how long one commit keeps the event loop.
const MAX_JOBS_PER_COMMIT = 1000;

interface Job {
  work(): unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  value?: unknown;
  error?: unknown;
}

/** Lets the jobs of one turn of the event loop share a transaction, and so one sync to disk. */
export class SharedCommits {
  readonly #db: DatabaseSync;
  readonly #sql: Prepare;
  readonly #path: string;
  readonly #jobs: Job[] = [];
  #busySince: number | undefined;

  constructor(db: DatabaseSync, sql: Prepare, path: string) {
    this.#db = db;
    this.#sql = sql;
    this.#path = path;
  }

  /** Runs `work` atomically. It may be run twice, so it must touch nothing but the database. */
  run<Value>(work: () => Value): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ work, resolve, reject }) === 1) setImmediate(this.#flush);
    });
  }

  /** Resolves once every job given so far has ended. */
  async settled(): Promise<void> {
    if (this.#jobs.length > 0) await this.run(() => {}).catch(() => {});
  }

  readonly #flush = (): void => {
    const batch = this.#jobs.slice(0, MAX_JOBS_PER_COMMIT);
    try {
      this.#commit(batch);
    } catch (error) {
      if (this.#shouldWaitOut(error)) {
        setTimeout(this.#flush, BUSY_RETRY_MS);
        return;
      }
      if (batch.length === 1 || isBusy(error)) for (const job of batch) job.error = error;
      else this.#commitEach(batch);
    }
    this.#busySince = undefined;
    this.#jobs.splice(0, batch.length);
    if (this.#jobs.length > 0) setImmediate(this.#flush);
    for (const job of batch) {
      if (job.error) job.reject(toStoreError(job.error, this.#path));
      else job.resolve(job.value);
    }
  };

  // SQLite's own busy timeout would block the event loop.
  #shouldWaitOut(error: unknown): boolean {
    if (!isBusy(error)) return false;
    this.#busySince ??= performance.now();
    return performance.now() - this.#busySince < BUSY_GIVE_UP_MS;
  }

  #commit(batch: Job[]): void {
    this.#sql("BEGIN IMMEDIATE").run();
    try {
      try {
        for (const job of batch) job.value = job.work();
      } catch {
        // Savepoints cost time, so they are used only once some job is known to fail.
        this.#rollBack();
        this.#sql("BEGIN IMMEDIATE").run();
        for (const job of batch) this.#runAlone(job);
      }
      this.#sql("COMMIT").run();
    } finally {
      this.#rollBack();
    }
  }

  // A file that overfills the disk fails the whole transaction, where its neighbours may well fit.
  #commitEach(batch: Job[]): void {
    for (const job of batch) {
      job.error = undefined;
      try {
        this.#commit([job]);
      } catch (error) {
        job.error = error;
      }
    }
  }

  #runAlone(job: Job): void {
    this.#sql("SAVEPOINT job").run();
    try {
      job.value = job.work();
    } catch (error) {
      // A full disk can end the whole transaction, and then no job of it has been stored.
      if (!this.#db.isTransaction) throw error;
      job.error = error;
      this.#sql("ROLLBACK TO job").run();
    }
    this.#sql("RELEASE job").run();
  }

  #rollBack(): void {
    if (this.#db.isTransaction) this.#sql("ROLLBACK").run();
  }
}
