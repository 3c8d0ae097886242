import type { StoreView } from "./view.ts";

/**
 * A store keeps ordered rows, small entries and files. It knows nothing of the lifecycle, whose
 * rules are written once, above it.
 */
export interface Store {
  open(listener: StoreListener): Promise<StoreSession>;
  /** Opens it for an inspector. It neither creates nor migrates the store. */
  attach?(): Promise<StoreView>;
}

/** How a store reports what other processes have done. */
export interface StoreListener {
  /**
   * Work may have been added, finished or orphaned. Without `lanes`, everything is looked at again.
   * `ended` narrows down the outbound rows whose senders may have an outcome to hear.
   */
  changed(lanes?: readonly { queue: QueueName; lane: string }[], ended?: readonly string[]): void;
}

/** The two queues. They have the same shape. */
export type QueueName = "outbox" | "inbox";

/** The part of a row that changes. */
export interface RowState {
  lane: string;
  status: string;
  /** Whether the row is waiting its turn in its lane, or being worked on. */
  queued: boolean;
  /** When a row that is not queued yet should join its lane. */
  dueAt: number | null;
  /** Set when nothing more will happen. Such rows are pruned. */
  finishedAt: number | null;
  /** JSON. */
  progress: string;
}

/** A row of a queue. Its place in its lane is the order in which it was committed. */
export interface StoredRow extends RowState {
  /** Globally unique, and ordered by creation time. */
  id: string;
  /** Unique in the queue. */
  key: string | null;
  /** Starts at 0, and rises by one with each update. */
  revision: number;
  /** JSON that never changes. */
  body: string;
}

/** A change to the small key-value entries. */
export type EntryWrite = {
  space: string;
  key: string;
  /** Other processes keep a copy, and must be told to look again. */
  announce?: boolean;
} & ({ op: "put"; value: string; expiresAt?: number } | { op: "remove" });

/** A database client of the caller's, inside an open transaction, such as a `pg` client after `BEGIN`. */
export interface CallerTransaction {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Adds a row, unless its key is taken. */
export interface AddWrite {
  op: "add";
  queue: QueueName;
  row: StoredRow;
  /** Stored in place of the row's own if its lane is empty and this session can hold it. */
  ifFirst?: Pick<RowState, "status" | "progress">;
  /** These are stored only if the row is. */
  blobs?: readonly Uint8Array[];
  entries?: readonly EntryWrite[];
}

/** Fails the whole commit with `store_conflict` unless the row is at this revision. */
export interface CheckWrite {
  op: "check";
  queue: QueueName;
  id: string;
  revision: number;
  /** It also fails unless this session still holds this lane. */
  holding?: string;
}

/** Changes a row, on the same conditions as a check. */
export interface UpdateWrite extends Omit<CheckWrite, "op"> {
  op: "update";
  state: RowState;
  /** Moves the row to the back of its lane. */
  toBack?: boolean;
  dropBlobs?: boolean;
}

/** One write of a commit. */
export type StoreWrite = AddWrite | UpdateWrite | CheckWrite | EntryWrite;

/** `first`: an added row took its `ifFirst` state. `duplicate`: its key was taken. */
export type WriteResult = "done" | "first" | "duplicate";

/** Chooses rows, newest first. */
export interface RowFilter {
  status?: string;
  queued?: boolean;
  finished?: boolean;
  lane?: string;
  /** Only rows older than the one with this id. */
  before?: string;
  limit: number;
}

/** An open store. */
export interface StoreSession {
  /** Whether holding a lane proves that its last holder is dead, and its calls abandoned. */
  readonly exclusive: boolean;
  /** Applies all the writes or none, in call order, and resolves once they are synced to disk. */
  commit(writes: readonly StoreWrite[]): Promise<WriteResult[]>;
  /** Adds a row if and when the caller's transaction commits. Gives the row that has its key, if any. */
  stage?(transaction: CallerTransaction, write: AddWrite): Promise<StoredRow | undefined>;

  get(queue: QueueName, id: string): Promise<StoredRow | undefined>;
  getByKey(queue: QueueName, key: string): Promise<StoredRow | undefined>;
  list(queue: QueueName, filter: RowFilter): Promise<StoredRow[]>;
  countQueued(queue: QueueName): Promise<number>;
  readBlob(id: string, index: number): Promise<Uint8Array | undefined>;
  /** An entry's value, unless it expired before `now`. */
  getEntry(space: string, key: string, now: number): Promise<string | undefined>;
  listEntries(space: string, prefix: string, now: number): Promise<Map<string, string>>;

  /** In key order, the lanes under `prefix` and past `after` that have queued rows and are free to take. */
  lanes(queue: QueueName, prefix: string, after: string, limit: number): Promise<string[]>;
  /** Holds a lane and reads its first queued rows. Gives none if another process holds it. */
  take(queue: QueueName, lane: string, limit: number): Promise<StoredRow[]>;
  /** Whether this session holds the lane right now. Asked just before each platform call. */
  holds(queue: QueueName, lane: string): boolean;
  release(queue: QueueName, lane: string): void;
  /** The rows that have a `dueAt`, soonest first. */
  scheduled(queue: QueueName, limit: number): Promise<StoredRow[]>;
  /**
   * Resolves once this session alone has the named role, with a signal that aborts if it loses it.
   * Aborting `signal` gives the role up, or rejects the wait.
   */
  lead(role: string, signal: AbortSignal): Promise<AbortSignal>;

  /** Deletes up to `limit` of each: old finished rows and expired entries. Returns how many went. */
  prune(bounds: {
    finishedBefore: number;
    idBefore: string;
    now: number;
    limit: number;
  }): Promise<number>;
  /** Finishes pending commits and frees every lane and role. */
  close(): Promise<void>;
}
