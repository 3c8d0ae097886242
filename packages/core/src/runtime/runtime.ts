import { setMaxListeners } from "node:events";
import type { ChannelMessageAdapter } from "../adapter/adapter.ts";
import { describeError } from "../failure/classify.ts";
import { redact } from "../failure/redact.ts";
import { SendwellError } from "../model/error.ts";
import { sqliteStore } from "../store/sqlite/sqlite-store.ts";
import type { Store, StoreListener, StoreSession } from "../store/store.ts";
import { Account } from "./account.ts";
import { checkAdapter } from "./check-adapter.ts";
import { type Clock, systemClock } from "./clock.ts";
import { Emitter } from "./emitter.ts";
import type { Logger } from "./events.ts";
import { createIdSource } from "./ids.ts";
import { type KnownKeys, knownKeys } from "./known-keys.ts";
import { numberOption } from "./options.ts";
import { keepPruned } from "./pruning.ts";

/** How long finished messages are kept, unless `retentionMs` says otherwise. */
export const DEFAULT_RETENTION_MS = 7 * 24 * 3_600_000;

/** What sending and receiving share. */
export interface RuntimeOptions {
  /** One adapter for each account. */
  channels: readonly ChannelMessageAdapter[];
  /** Default: SQLite, at `.sendwell/state.db`. */
  store?: Store;
  /** How long finished messages are kept, and so how long a repeated key or event is recognised. Default: 7 days. */
  retentionMs?: number;
  /** Where to write what needs attention. Default: standard error. `false` writes nothing. */
  logger?: Logger | false;
  /** For tests. Default: the real clock. */
  clock?: Clock;
}

/** The names of the runtime's options. */
export const RUNTIME_OPTIONS: KnownKeys = knownKeys<RuntimeOptions>({
  channels: true,
  store: true,
  retentionMs: true,
  logger: true,
  clock: true,
});

/** The store, the accounts and the clock of one bot, from `open` to `close`. */
export class Runtime {
  readonly clock: Clock;
  readonly events: Emitter;
  readonly accounts: readonly Account[];
  readonly retentionMs: number;
  readonly newId: () => string;
  /** Aborts when all work must end. */
  readonly halted: AbortSignal;
  readonly #store: Store;
  readonly #halt = new AbortController();
  readonly #listeners: StoreListener["changed"][] = [];
  #session: StoreSession | undefined;
  #connections: Promise<void>[] = [];

  constructor(options: RuntimeOptions, events?: Emitter) {
    if (!Array.isArray(options?.channels) || options.channels.length === 0) {
      throw new SendwellError("invalid_option", "channels must be a list of at least one channel.");
    }
    options.channels.forEach(checkAdapter);
    this.#store = options.store ?? sqliteStore();
    if (typeof this.#store.open !== "function") {
      throw new SendwellError(
        "invalid_option",
        "store must be a store, such as sqliteStore({ path }).",
      );
    }
    this.clock = options.clock ?? systemClock;
    this.retentionMs = numberOption("retentionMs", options.retentionMs, DEFAULT_RETENTION_MS, 1);
    this.newId = createIdSource(this.clock);
    this.halted = this.#halt.signal;
    setMaxListeners(0, this.halted);
    this.events = events ?? new Emitter(options.logger, (error) => this.describe(error));
    this.accounts = options.channels.map((adapter) => new Account(this, adapter));
    const twin = this.accounts.find(
      (one) => this.accounts.find(({ key }) => key === one.key) !== one,
    );
    if (twin) {
      throw new SendwellError(
        "invalid_option",
        `Two channels are both "${twin.key}". Give each its own accountId.`,
      );
    }
  }

  /** The open store. */
  get session(): StoreSession {
    if (this.#session) return this.#session;
    throw new SendwellError("not_running", "The bot is not running. Call start() first.");
  }

  /** Finds an account. `accountId` may be left out where the channel has one account, or a default one. */
  account(channel: string, accountId?: string): Account {
    const ofChannel = this.accounts.filter(({ names }) => names.channel === channel);
    const found =
      accountId === undefined && ofChannel.length === 1
        ? ofChannel[0]
        : ofChannel.find(({ names }) => names.accountId === (accountId ?? "default"));
    if (found) return found;
    const wanted = ofChannel.length > 0 ? `${channel}/${accountId ?? "default"}` : channel;
    const known = this.accounts.map(({ key }) => key).join(", ");
    throw new SendwellError(
      "unknown_channel",
      `There is no channel "${wanted}". This bot has, as channel/accountId: ${known}.`,
    );
  }

  /** Cuts every account's credentials from a text. */
  redact(text: string): string {
    const secrets = this.accounts.flatMap(({ adapter }) => [
      ...(adapter.secrets ?? []),
      ...(adapter.derivedSecrets?.() ?? []),
    ]);
    return redact(text, secrets);
  }

  /** An error as text that is safe to store and show. */
  describe(error: unknown): string {
    return this.redact(describeError(error));
  }

  /** The frames of an error's stack, safe to log. */
  stackOf(error: unknown): string | undefined {
    const stack = (error as Error | undefined)?.stack;
    const frames = typeof stack === "string" ? stack.match(/^ +at .*/gm) : null;
    return frames?.map((frame) => this.redact(frame)).join("\n");
  }

  /** Hears of what other processes do to the store. */
  onStoreChange(listener: StoreListener["changed"]): void {
    this.#listeners.push(listener);
  }

  /** Opens the store and begins to connect. It does not wait for any platform. */
  async open(options: { receiving: boolean }): Promise<void> {
    this.#session = await this.#store.open({
      changed: (...news) => {
        if (!this.halted.aborted) for (const listener of this.#listeners) listener(...news);
      },
    });
    keepPruned(this, this.#session, this.retentionMs);
    this.#connections = this.accounts.map((account) => account.stayConnected(options.receiving));
  }

  /** Abandons every call in flight. The store stays open, so that this can be recorded. */
  halt(): void {
    this.#halt.abort();
  }

  async close(): Promise<void> {
    this.halt();
    await Promise.all(this.#connections);
    const session = this.#session;
    this.#session = undefined;
    await session?.close();
  }
}
