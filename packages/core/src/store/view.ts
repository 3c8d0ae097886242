import type { QueueName, StoredRow, StoreSession } from "./store.ts";

/** Chooses rows for an inspector. */
export interface RowSearch {
  /** Default: both. */
  queue?: QueueName;
  /** `queued`, or the status of a row that is not. */
  standing?: string;
  /** Only these lanes, and those that go on from one of them with a slash. */
  under?: readonly string[];
  /** Only ids between these two. */
  after?: string;
  before?: string;
  /** Default: newest first. */
  oldestFirst?: boolean;
  limit: number;
}

/** A row, and the queue that it was found in. */
export interface FoundRow extends StoredRow {
  queue: QueueName;
}

/** How many rows of one account stand alike. */
export interface RowTally {
  /** The first two segments of their lanes. */
  account: string;
  /** `queued`, or the status of rows that are not. */
  standing: string;
  count: number;
  /** Absent for the statuses that most rows end in: `sent`, `done` and `dropped`. */
  oldestId?: string;
}

/** A store as seen from beside the processes that run it. It never holds a lane or a role. */
export interface StoreView
  extends Pick<
    StoreSession,
    "commit" | "get" | "getByKey" | "getEntry" | "listEntries" | "prune" | "close"
  > {
  /** Where the store is, without any credential. */
  readonly location: string;
  /** Every account that has rows, in either queue. */
  accounts(): Promise<string[]>;
  /** Counts a whole queue at one moment, without reading the rows that ended as most do. */
  tally(queue: QueueName): Promise<RowTally[]>;
  /** How many rows have an id between these two. */
  countBetween(queue: QueueName, after: string, before: string): Promise<number>;
  search(search: RowSearch): Promise<FoundRow[]>;
  /** Deletes rows and their files, whatever their state. */
  remove(queue: QueueName, ids: readonly string[]): Promise<void>;
}
