import type {
  AddWrite,
  CheckWrite,
  EntryWrite,
  QueueName,
  RowState,
  StoreWrite,
  UpdateWrite,
} from "@sendwell/core";
import { isRole, laneName, toText } from "../names.ts";

// These bound how long one commit keeps the event loop, and its lanes locked.
const MAX_JOBS = 500;
const MAX_BYTES = 4 * 1024 * 1024;

/** What the database says of a batch. Writes are named by `n`, their place in it. */
export interface Answer {
  /** The worker had lost everything that it held before this batch. */
  lapsed: boolean;
  /** Lanes that it needed and does not hold. */
  lost: string[];
  /** Lanes that have queued rows and no holder. */
  free: string[];
  /** Jobs of which nothing was stored. */
  conflicts: number[];
  duplicates: number[];
  firsts: number[];
}

type Section = "checks" | "updates" | "drops" | "adds" | "blobs" | "entries";

/**
 * Commits (jobs) that travel together, sorted by kind so that each kind is one SQL statement. That
 * equals applying them in turn, because no job joins a batch that has written a row which it checks.
 */
export class Batch {
  /** Lanes and roles to hold, if they are free. */
  readonly claims = new Set<string>();
  readonly releases: string[] = [];
  readonly #sections: Partial<Record<Section, object[]>> = {};
  readonly #locks = new Set<string>();
  readonly #holding = new Set<string>();
  readonly #written = new Set<string>();
  readonly #joined = new Set<string>();
  readonly #blobs: Uint8Array[] = [];
  #blobBytes = 0;
  #textBytes = 0;
  #jobs = 0;
  #writes = 0;

  hasRoomFor(writes: readonly StoreWrite[]): boolean {
    if (this.#jobs >= MAX_JOBS || this.#blobBytes + this.#textBytes >= MAX_BYTES) return false;
    return !writes.some((write) => "id" in write && this.#written.has(write.id));
  }

  add(writes: readonly StoreWrite[]): void {
    const job = this.#jobs++;
    for (const write of writes) {
      const n = this.#writes++;
      if (write.op === "add") this.#addRow(write, n, job);
      else if (write.op === "update") this.#update(write, n, job);
      else if (write.op === "check") this.#check(write, job);
      else this.#entry(write, n, job);
    }
  }

  claim(name: string): void {
    this.claims.add(name);
    // A role has no row until someone holds it.
    if (isRole(name)) this.#locks.add(name);
  }

  release(name: string): void {
    this.releases.push(name);
    this.#locks.add(name);
  }

  /** The arguments of the database's `apply_batch`. An empty section is left out, and costs nothing. */
  encode(extra?: object): [json: string, bytes: Buffer | null] {
    const locks = [...this.#locks];
    const claims = [...this.claims];
    const json = JSON.stringify({
      ...extra,
      ...this.#sections,
      locks: unlessEmpty(locks) && Object.fromEntries(locks.map((n) => [n, this.claims.has(n)])),
      takes: unlessEmpty(claims.filter((name) => !this.#locks.has(name))),
      needs: unlessEmpty([...claims, ...this.#holding]),
      releases: unlessEmpty(this.releases),
      unheld: unlessEmpty(locks.filter((name) => !this.claims.has(name))),
    });
    return [json, this.#blobs.length > 0 ? Buffer.concat(this.#blobs) : null];
  }

  #addRow({ queue, row, ifFirst, blobs, entries }: AddWrite, n: number, job: number): void {
    const { id } = row;
    const state = this.#state(queue, id, row, n, job);
    const first = this.#joined.has(state.lane) ? undefined : ifFirst;
    if (first) this.claims.add(state.lane);
    if (row.queued) this.#joined.add(state.lane);
    if (row.queued || first) this.#locks.add(state.lane);
    this.#textBytes += row.body.length;
    this.#push(
      "adds",
      Object.assign(state, {
        key: row.key === null ? undefined : toText(row.key),
        body: row.body,
        firstStatus: first?.status,
        firstProgress: first?.progress,
      }),
    );
    blobs?.forEach((data, part) => {
      this.#push("blobs", { n, job, id, part, start: this.#blobBytes, size: data.length });
      this.#blobs.push(data);
      this.#blobBytes += data.length;
    });
    for (const entry of entries ?? []) this.#entry(entry, n, job);
  }

  #update(write: UpdateWrite, n: number, job: number): void {
    const { queue, id, toBack } = write;
    const state = this.#state(queue, id, write.state, n, job);
    // A holder that leaves a row in its place changes nothing about the lane.
    if (toBack || write.holding !== write.state.lane) this.#locks.add(state.lane);
    this.#check(write, job);
    this.#push("updates", Object.assign(state, { back: toBack }));
    if (write.dropBlobs) this.#push("drops", { job, id });
  }

  #check(write: CheckWrite | UpdateWrite, job: number): void {
    const { queue, id, revision } = write;
    const holding = write.holding === undefined ? undefined : laneName(queue, write.holding);
    if (holding) this.#holding.add(holding);
    this.#push("checks", { job, id, queue, revision, holding });
  }

  #entry(write: EntryWrite, n: number, job: number): void {
    const put = write.op === "put" ? write : undefined;
    const [space, key] = [toText(write.space), toText(write.key)];
    this.#textBytes += put?.value.length ?? 0;
    this.#push("entries", { n, job, space, key, value: put?.value, expires: put?.expiresAt });
  }

  #state(queue: QueueName, id: string, row: RowState, n: number, job: number): { lane: string } {
    const { status, queued, progress } = row;
    const lane = laneName(queue, row.lane);
    const [due, finished] = [row.dueAt ?? undefined, row.finishedAt ?? undefined];
    const state = { n, job, id, queue, lane, status, queued, due, finished, progress };
    this.#written.add(id);
    this.#textBytes += progress.length;
    return state;
  }

  #push(section: Section, item: object): void {
    this.#sections[section] ??= [];
    this.#sections[section].push(item);
  }
}

function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}
