import {
  type Clock,
  SendwellError,
  type Store,
  type StoreView,
  sqliteStore,
  systemClock,
} from "@sendwell/core";
import { DEFAULT_RETENTION_MS, numberOption, pruneBounds } from "@sendwell/core/runtime";
import { type ActivityBucket, type ActivityOptions, readActivity } from "./activity.ts";
import { type ProgressOptions, untilNoneLeft } from "./batches.ts";
import { type EraseOptions, erase } from "./erase.ts";
import type { ConversationName, MessageFilter } from "./filter.ts";
import type { Host } from "./host.ts";
import { listPage, type Page, type PageOptions } from "./list.ts";
import { type MendOptions, type MendReport, mend } from "./mend.ts";
import { type PauseScope, pause, resume } from "./pausing.ts";
import { readStatus, type StatusOptions, type StoreStatus } from "./status.ts";
import type { MessageSummary } from "./summary.ts";
import { type MessageDetail, readDetail } from "./timeline.ts";
import { type WatchOptions, watch } from "./watch.ts";

/** Options for `createInspector`. */
export interface InspectorOptions {
  /** The bot's store. Default: SQLite, at `.sendwell/state.db`. */
  store?: Store;
  /** For tests. Default: the real clock. */
  clock?: Clock;
}

/** One id, several, or a filter that names a state. An idempotency key serves as an id. */
export type MessageChoice = string | readonly string[] | MessageFilter;

/** Sees and mends a store's messages. It needs no channel, and the bot may be running or not. */
export interface Inspector {
  /** Each account's health, and its counts and oldest ages by state. */
  status(options?: StatusOptions): Promise<StoreStatus>;
  /** One page of messages, newest first. Echoes of the bot's own need a `state` or a `reason`. */
  list(filter?: MessageFilter, options?: PageOptions): Promise<Page>;
  /** One message and its timeline, by its id or its idempotency key. */
  show(id: string): Promise<MessageDetail>;
  /** Recent throughput and latency, oldest first. */
  activity(options?: ActivityOptions): Promise<ActivityBucket[]>;
  /** Each new message, and each unfinished one again when its state or reason changes. */
  watch(filter?: MessageFilter, options?: WatchOptions): AsyncIterable<MessageSummary>;
  /** Resends the missing parts of held, failed and cancelled messages, and replays dead letters. */
  retry(which: MessageChoice, options?: MendOptions): Promise<MendReport>;
  /** Marks what is in doubt of held messages as sent. Parts that waited behind it go on. */
  resolve(which: MessageChoice, options?: MendOptions): Promise<MendReport>;
  /** Gives up on held messages and dead letters, and cancels messages that wait. */
  discard(which: MessageChoice, options?: MendOptions): Promise<MendReport>;
  /** Stops sending until `resume`, also across restarts. Gives the accounts, as `channel/accountId`. */
  pause(scope: PauseScope, options?: { reason?: string }): Promise<string[]>;
  /** Ends pauses, an operator's or a refused credential's. Gives the accounts that had one. */
  resume(scope: PauseScope): Promise<string[]>;
  /** Deletes what has been finished for `olderThanMs` (default: 7 days). Gives how many records went. */
  prune(options?: ProgressOptions & { olderThanMs?: number }): Promise<number>;
  /** Deletes one chat's messages in every state, with their files and its state. Gives how many went. */
  erase(conversation: ConversationName, options?: EraseOptions): Promise<number>;
  /** Lets go of the store. A later call opens it again. */
  close(): Promise<void>;
}

/** Makes an inspector. It opens the store on first use, and never creates one. */
export function createInspector(options: InspectorOptions = {}): Inspector {
  const { store = sqliteStore(), clock = systemClock } = options;
  const attach = store.attach?.bind(store);
  if (!attach) throw new SendwellError("unsupported", "This store cannot be inspected.");
  let opening: Promise<StoreView> | undefined;
  const host = async (): Promise<Host> => {
    opening ??= attach().catch((error) => {
      opening = undefined;
      throw error;
    });
    return { session: await opening, clock };
  };
  return {
    status: async (how = {}) => readStatus(await host(), how),
    list: async (filter = {}, how = {}) => listPage(await host(), filter, how),
    show: async (id) => readDetail(await host(), id),
    activity: async (how = {}) => readActivity(await host(), how),
    async *watch(filter = {}, how = {}) {
      yield* watch(await host(), filter, how);
    },
    retry: async (which, how = {}) => mend(await host(), "retry", which, how),
    resolve: async (which, how = {}) => mend(await host(), "resolve", which, how),
    discard: async (which, how = {}) => mend(await host(), "discard", which, how),
    pause: async (scope, how) => pause(await host(), scope, how?.reason),
    resume: async (scope) => resume(await host(), scope),
    async prune(how = {}) {
      const olderThanMs = numberOption("olderThanMs", how.olderThanMs, DEFAULT_RETENTION_MS);
      const { session } = await host();
      const bounds = pruneBounds(clock.now(), olderThanMs);
      return untilNoneLeft(how, undefined, () => session.prune(bounds));
    },
    erase: async (conversation, how = {}) => erase(await host(), conversation, how),
    async close() {
      const closing = opening;
      opening = undefined;
      await (await closing?.catch(() => undefined))?.close();
    },
  };
}
