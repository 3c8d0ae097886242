import type { Json } from "../model/json.ts";
import type { ChannelMessage, MessageTarget } from "../model/message.ts";
import type { MessageOrigin } from "../model/origin.ts";
import type { UnitOperation } from "../model/unit.ts";
import type { Clock } from "../runtime/clock.ts";
import type { MessageLiveAdapter } from "./live.ts";
import type { MessageReceiveAdapter } from "./receive.ts";
import type { MessageRenderAdapter } from "./render.ts";
import type { MessageSendAdapter, UnknownSendPolicy } from "./send.ts";

/** What a channel can do. `verifyDurableFinalCapabilityProofs` checks each flag that is set. */
export interface MessageCapabilities {
  text?: boolean;
  media?: boolean;
  poll?: boolean;
  /** Buttons, cards or the platform's own content. */
  payload?: boolean;
  silent?: boolean;
  replyTo?: boolean;
  thread?: boolean;
  nativeQuote?: boolean;
  /** What `beforeSend` decides is what the platform gets. On unless switched off. */
  messageSendingHooks?: boolean;
  /** Several units in order under one receipt. On unless switched off. */
  batch?: boolean;
  /** These three are on when the `send` function of the same name exists. */
  reconcileUnknownSend?: boolean;
  afterSendSuccess?: boolean;
  afterCommit?: boolean;
}

/** At most `count` calls in any `perMs`. */
export interface RateLimit {
  scope: "account" | "conversation";
  count: number;
  perMs: number;
  /** Default: every kind of conversation. */
  targets?: readonly MessageTarget["kind"][];
  /** Default: every operation. */
  operations?: readonly UnitOperation[];
}

/** An account's private, durable storage. Inspection never shows it. */
export interface AdapterState {
  get<Value extends Json>(key: string): Promise<Value | undefined>;
  /** Resolves once the value is on disk. */
  set(key: string, value: Json, options?: { ttlMs?: number }): Promise<void>;
  delete(key: string): Promise<void>;
  /** Sets several keys in one commit, so a crash leaves all or none. `undefined` deletes a key. */
  update(changes: ReadonlyMap<string, Json | undefined>): Promise<void>;
  /**
   * Runs `work` while no other `locked` work of this account runs, in any worker. `held` aborts
   * with `signal` or when the lock is lost, so check it before each write. Calls must not nest.
   */
  locked<Value>(signal: AbortSignal, work: (held: AbortSignal) => Promise<Value>): Promise<Value>;
  /** Every key that starts with `prefix`, with its value. */
  list<Value extends Json>(prefix: string): Promise<Map<string, Value>>;
}

/** What every adapter function is given. */
export interface AdapterContext {
  /** Aborts at the call's deadline, or when the bot stops. Pass it to your client. */
  readonly signal: AbortSignal;
  readonly state: AdapterState;
  readonly clock: Clock;
}

/** What `connect` is given. Close the connection when `signal` aborts. */
export interface ConnectContext extends AdapterContext {
  /** Whether the bot takes messages. If not, do not consume any from the platform. */
  readonly receiving: boolean;
  /** Reports that the connection dropped. Sends wait, and `connect` is called again. */
  lost(error: unknown): void;
}

/** For a platform that has a hidden field in which a message's origin can travel. */
export interface MessageOriginAdapter {
  /** The result reaches `send` as `ctx.nativeOrigin`. */
  encode(origin: MessageOrigin): Json;
  /** Picks the tag out of an inbound message's `raw`. The core validates it. */
  decode(raw: unknown): unknown;
}

/** One account on one platform. It only translates: retries, queues and pacing are the core's. */
export interface ChannelMessageAdapter<Markup = unknown, Prepared = unknown> {
  /** The channel's name in `send({ channel })` and in webhook paths. */
  id: string;
  /** Tells several accounts of one channel apart. Default: `default`. */
  accountId?: string;
  /** The version of this contract that the adapter was built for. `defineChannelMessageAdapter` sets it. */
  contractVersion?: number;
  capabilities: MessageCapabilities;
  send: MessageSendAdapter<Markup, Prepared>;
  render?: MessageRenderAdapter<Markup>;
  receive?: MessageReceiveAdapter;
  live?: MessageLiveAdapter<Markup>;
  origin?: MessageOriginAdapter;
  /** Without any, the account is not paced. */
  rateLimits?: readonly RateLimit[];
  /** What may be done about a unit that may have been sent. Default: hold it. */
  unknownSend?: UnknownSendPolicy;
  /** The configured credentials. They are cut from errors, and changing one ends an auth pause. */
  secrets?: readonly (string | undefined)[];
  /** Credentials that were obtained since, such as an access token, to cut from errors too. */
  derivedSecrets?(): readonly (string | undefined)[];
  /** Called once after an `auth` failure, before the account is paused. */
  refreshCredential?(ctx: AdapterContext): Promise<void>;
  /** Turns `to` into a target, and throws if it cannot be one. Default: a direct chat. */
  resolveTarget?(to: string, threadId: string | undefined): MessageTarget;
  /** Opens what sending needs, and resolves when it is ready. Retried with backoff. */
  connect?(ctx: ConnectContext): Promise<void>;
  /**
   * The account allows one connection at a time, as an IRC nick does. Among several workers, one then
   * does all of its work, and the others store their sends for it and stand by.
   */
  singleSession?: boolean;
  /** Waits for whatever `connect` opened to close, after its signal has aborted. */
  disconnect?(): Promise<void>;
  /** Fetches the bytes of an inbound attachment. The core caps their size. */
  download?(
    ctx: AdapterContext,
    attachmentId: string,
    message: ChannelMessage,
  ): Promise<Uint8Array | Response>;
}

/** The version of the adapter contract that this release speaks. */
export const ADAPTER_CONTRACT_VERSION = 1;
