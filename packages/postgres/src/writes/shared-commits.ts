import { SendwellError, type StoreWrite, type WriteResult } from "@sendwell/core";
import type { Database } from "../database.ts";
import { isBadValue } from "../errors.ts";
import { type Lease, moment } from "../leases/lease.ts";
import { type Answer, Batch } from "./batch.ts";
import type { CommitLine } from "./commit-line.ts";

interface Job {
  writes: readonly StoreWrite[];
  claim: string | undefined;
  /** It shared a batch that was refused, and one of them is to blame. */
  goesAlone?: boolean;
  resolve(results: WriteResult[]): void;
  reject(error: unknown): void;
}

/** What shared commits work with. */
export interface CommitsHost {
  database: Database;
  line: CommitLine;
  lease: Lease;
  /** Called before any job of the batch is answered. */
  committed(batch: Batch, answer: Answer, stored: (readonly StoreWrite[])[]): void;
}

/** Lets the commits, claims and releases that arrive together share one round trip and one sync. */
export class SharedCommits {
  readonly #host: CommitsHost;
  readonly #jobs: Job[] = [];
  #isFlushing = false;

  constructor(host: CommitsHost) {
    this.#host = host;
  }

  /** Even with no writes, it renews the lease and carries the releases that are waiting. */
  run(writes: readonly StoreWrite[], claim?: string): Promise<WriteResult[]> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ writes, claim, resolve, reject });
      this.flushSoon();
    });
  }

  flushSoon(): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    setImmediate(this.#flush);
  }

  /** Resolves once every job given so far has ended. */
  async settled(): Promise<void> {
    if (this.#isFlushing) await this.run([]).catch(() => {});
  }

  readonly #flush = async (): Promise<void> => {
    const { line, lease } = this.#host;
    const batch = new Batch();
    const jobs: Job[] = [];
    const sentAt = moment();
    let goesOn: boolean;
    try {
      this.#fill(batch, jobs);
      const answer = await line.send(batch);
      lease.confirm(batch, answer, sentAt);
      this.#answer(batch, jobs, answer);
      goesOn = this.#jobs.length > 0 || lease.hasReleases;
    } catch (error) {
      lease.undo(batch);
      this.#fail(jobs, error);
      goesOn = this.#jobs.length > 0;
    }
    this.#isFlushing = false;
    if (goesOn) this.flushSoon();
  };

  #fill(batch: Batch, jobs: Job[]): void {
    for (const job of this.#jobs) {
      if (jobs[0]?.goesAlone || !batch.hasRoomFor(job.writes)) break;
      jobs.push(job);
      batch.add(job.writes);
      if (job.claim) batch.claim(job.claim);
    }
    this.#host.lease.addReleases(batch);
  }

  #answer(batch: Batch, jobs: Job[], answer: Answer): void {
    const conflicts = new Set(answer.conflicts);
    const results = new Map<number, WriteResult>();
    for (const n of answer.firsts) results.set(n, "first");
    for (const n of answer.duplicates) results.set(n, "duplicate");
    this.#jobs.splice(0, jobs.length);
    const stored = jobs.filter((_, index) => !conflicts.has(index)).map(({ writes }) => writes);
    this.#host.committed(batch, answer, stored);
    let n = 0;
    for (const [index, job] of jobs.entries()) {
      const own = job.writes.map(() => results.get(n++) ?? "done");
      if (conflicts.has(index)) job.reject(conflict());
      else job.resolve(own);
    }
  }

  #fail(jobs: Job[], error: unknown): void {
    const isOnesFault = isBadValue(error) || error instanceof TypeError;
    if (isOnesFault && jobs.length > 1) {
      for (const job of jobs) job.goesAlone = true;
      return;
    }
    const explained = this.#host.database.explain(error);
    for (const job of this.#jobs.splice(0, jobs.length)) job.reject(explained);
    if (isOnesFault) return;
    // Those behind would meet the same fault, each after a wait of its own. They were never sent.
    const unsent = explained.code === "store_in_doubt" ? unreachable() : explained;
    for (const job of this.#jobs.splice(0)) job.reject(unsent);
  }
}

function conflict(): SendwellError {
  return new SendwellError("store_conflict", "A row, or its lane, was taken by someone else.");
}

function unreachable(): SendwellError {
  return new SendwellError("store_unwritable", "PostgreSQL has stopped answering.");
}
