import type { QueueName, StoredRow, StoreSession } from "../store/store.ts";
import type { Account } from "./account.ts";
import { BusyMap } from "./busy-map.ts";
import type { Clock } from "./clock.ts";
import { LaneScan } from "./lane-scan.ts";
import { isConflict, STORE_RETRY_MS } from "./persist.ts";
import { Notifier } from "./waiting.ts";

const ROWS_PER_TAKE = 16;
// With many lanes at work, rows that are read far ahead wait long enough to reach the old heap.
const CROWDED_FROM_LANES = 64;
const ROWS_PER_CROWDED_TAKE = 4;
// A scan stops here and goes on as lanes drain, so that memory does not follow the backlog.
const MAX_WAITING_LANES = 20_000;

/** What a lane does after one row. */
export interface LaneStep {
  /** The row is not finished. Free the slot, and read it again at this time. */
  parkUntil?: number;
  /** Other rows of the lane were changed too, so read them again. */
  reload?: boolean;
  /** Runs once the lane has moved on, so that whoever it wakes finds the lane free. */
  announce?: () => void;
}

/** What `Lanes` works on. */
export interface LanesOptions {
  session: StoreSession;
  clock: Clock;
  queue: QueueName;
  /** Whose lanes these are. */
  account: Pick<Account, "key" | "standsBy" | "onTakeOver">;
  concurrency: number;
  work(row: StoredRow): Promise<LaneStep>;
  report(error: unknown): void;
}

interface Lane {
  key: string;
  /** The store may hold rows that have not been read. */
  dirty: boolean;
  /** `unpark` was called while it was running. */
  nudged?: boolean;
  parked?: { until: number; cancel(): void };
  next?: Lane;
}

/**
 * Works through one queue: each lane in order, lanes side by side, a bounded number at once.
 * The store is the queue. Only the keys of unfinished lanes are kept here.
 */
export class Lanes {
  readonly #options: LanesOptions;
  readonly #lanes = new BusyMap<string, Lane>();
  readonly #progress: Notifier;
  readonly #scan: LaneScan;
  #firstWaiting: Lane | undefined;
  #lastWaiting: Lane | undefined;
  #waiting = 0;
  #running = 0;
  #halted = false;
  #lastStartAt = Number.POSITIVE_INFINITY;

  constructor(options: LanesOptions) {
    this.#options = options;
    this.#progress = new Notifier(options.clock);
    this.#scan = new LaneScan(options, {
      hasRoom: () => this.#waiting < MAX_WAITING_LANES && !this.#halted,
      found: (key) => this.wake(key),
      paused: () => this.#progress.notify(),
    });
    options.account.onTakeOver(() => {
      this.#fillSlots();
      this.rescan();
    });
  }

  /** Whether any lane has unfinished work. */
  get hasLanes(): boolean {
    return this.#lanes.size > 0;
  }

  /** Whether the lane has unfinished work. */
  isBusy(key: string): boolean {
    return this.#lanes.has(key);
  }

  /** Says that the lane has a new row. */
  wake(key: string): void {
    const known = this.#lanes.get(key);
    if (known) known.dirty = true;
    else if (!this.#options.account.standsBy) this.#enqueue(this.#track(key));
  }

  /** Whether the lane is idle and a slot is free. */
  canReserve(key: string): boolean {
    return this.#running < this.#options.concurrency && this.#mayStart && !this.#lanes.has(key);
  }

  /** Takes the lane and a slot for a row that is about to be stored. `resume` must follow. */
  reserve(key: string): void {
    this.#track(key);
    this.#running++;
  }

  /** Runs a reserved lane, starting with the task if its row turned out to be first. */
  resume(key: string, first?: () => Promise<LaneStep>): void {
    void this.#run(this.#lanes.get(key) as Lane, first);
  }

  /** Ends the wait of one lane, or of all. */
  unpark(key?: string): void {
    for (const lane of key === undefined ? this.#lanes.values() : [this.#lanes.get(key)]) {
      if (lane?.parked) this.#enqueue(lane);
      else if (lane) lane.nudged = true;
    }
  }

  /** Looks for lanes that have rows which this process has not been told of. */
  rescan(): void {
    this.#scan.request();
  }

  /**
   * Resolves when there is nothing left that could be done before the deadline, or at the deadline.
   * Returns whether there was anything.
   */
  async drain(deadline: number): Promise<boolean> {
    let hadWork = false;
    while (this.#options.clock.now() < deadline && this.#hasWorkBefore(deadline)) {
      hadWork = true;
      await this.#progress.wait(deadline);
    }
    return hadWork;
  }

  /** Starts no row after this time. */
  windDown(lastStartAt: number): void {
    this.#lastStartAt = lastStartAt;
  }

  /** Starts no more rows, and resolves when the running ones have returned. */
  async halt(): Promise<void> {
    this.#halted = true;
    for (const lane of this.#lanes.values()) lane.parked?.cancel();
    while (this.#running > 0 || this.#scan.isRunning) await this.#progress.wait();
  }

  #hasWorkBefore(deadline: number): boolean {
    if (this.#running > 0 || this.#scan.isRunning) return true;
    if (!this.#mayStart) return false;
    const end = Math.min(deadline, this.#lastStartAt);
    return (
      this.#waiting > 0 || this.#lanes.values().some(({ parked }) => (parked?.until ?? end) < end)
    );
  }

  get #mayStart(): boolean {
    const { account, clock } = this.#options;
    return !this.#halted && !account.standsBy && clock.now() <= this.#lastStartAt;
  }

  #track(key: string): Lane {
    const lane = { key, dirty: false };
    this.#lanes.set(key, lane);
    return lane;
  }

  #enqueue(lane: Lane): void {
    lane.parked?.cancel();
    lane.parked = undefined;
    if (this.#lastWaiting) this.#lastWaiting.next = lane;
    else this.#firstWaiting = lane;
    this.#lastWaiting = lane;
    this.#waiting++;
    this.#fillSlots();
  }

  #fillSlots(): void {
    while (this.#firstWaiting && this.#running < this.#options.concurrency && this.#mayStart) {
      const lane = this.#firstWaiting;
      this.#firstWaiting = lane.next;
      if (!lane.next) this.#lastWaiting = undefined;
      lane.next = undefined;
      this.#waiting--;
      this.#running++;
      void this.#run(lane);
    }
  }

  async #run(lane: Lane, first?: () => Promise<LaneStep>): Promise<void> {
    const { session, queue, clock, work, report } = this.#options;
    let step: LaneStep = {};
    try {
      if (first) {
        step = await first();
      } else {
        lane.dirty = lane.nudged = false;
        const limit = this.#running > CROWDED_FROM_LANES ? ROWS_PER_CROWDED_TAKE : ROWS_PER_TAKE;
        const rows = await session.take(queue, lane.key, limit);
        if (rows.length === limit) lane.dirty = true;
        for (const row of rows) {
          if (!this.#mayStart || step.reload || step.parkUntil !== undefined) break;
          step.announce?.();
          step = {};
          step = await work(row);
        }
      }
    } catch (error) {
      if (!isConflict(error)) report(error);
      step = isConflict(error) ? { reload: true } : { parkUntil: clock.now() + STORE_RETRY_MS };
    }
    this.#running--;
    this.#moveOn(lane, step);
    step.announce?.();
    this.#fillSlots();
    this.#scan.goOn();
    this.#progress.notify();
  }

  #moveOn(lane: Lane, step: LaneStep): void {
    const { session, queue, clock } = this.#options;
    const until = step.parkUntil;
    if (this.#halted) return;
    if (until !== undefined && !lane.nudged) {
      lane.parked = { until, cancel: clock.after(until - clock.now(), () => this.#enqueue(lane)) };
    } else if (lane.dirty || step.reload || until !== undefined) {
      // To the back, so that a busy lane cannot starve the others.
      this.#enqueue(lane);
    } else {
      this.#lanes.delete(lane.key);
      session.release(queue, lane.key);
    }
  }
}
