import type { FailureVerdict } from "../failure/failure.ts";
import type { Json } from "../model/json.ts";
import type { ChannelMessage, MessageRelation } from "../model/message.ts";
import type { MessageReceipt, PlatformMessage, ReceiptPart } from "../model/receipt.ts";
import type { RenderedUnit, StoredMedia } from "../model/unit.ts";
import type { AdapterContext } from "./adapter.ts";

/** What a channel can do about a unit that may have been sent. The rungs are tried in order. */
export interface UnknownSendPolicy {
  /** How long the platform drops a repeat of `ctx.idempotencyKey`. */
  nativeKeyWindowMs?: number;
  /** How long a request that we gave up on may still land. Default: 15 s. */
  settleMs?: number;
  /** How long a unit in doubt waits for a `status` event, before any rung is tried. Default: 0. */
  confirmWithinMs?: number;
  /** Without reconciliation: the relations that are sent again, at the risk of a duplicate. */
  atLeastOnce?: readonly MessageRelation["kind"][];
}

/** What is known about the message that a call belongs to. */
export interface MessageContext extends AdapterContext {
  readonly message: ChannelMessage;
}

/** What is known about one attempt at one unit. */
export interface MessageSendContext<Prepared = unknown> extends MessageContext {
  /** Names this unit on every attempt. Put it in a hidden field, to find or confirm it later. */
  readonly sendId: string;
  /** `sendId` as a UUID, for the platform's own deduplication. */
  readonly idempotencyKey: string;
  /** The calls made for this message so far, this one included. */
  readonly attempt: number;
  /** When the first call that may have landed began, if there was one. */
  readonly inDoubtSince: number | undefined;
  /** What `prepare` returned. */
  readonly prepared: Prepared | undefined;
  /** What `origin.encode` made of the message's origin. */
  readonly nativeOrigin: Json | undefined;
  /** Whether this is a live preview, which will be replaced. */
  readonly preview: boolean;
  /** The parts of this message that the platform has accepted already. */
  readonly previousParts: readonly ReceiptPart[];
  readMedia(media: StoredMedia): Promise<Uint8Array>;
  /** Whether another receipt holds this id, so that it cannot be this unit. */
  isClaimed(platformMessageId: string): Promise<boolean>;
}

/** The result of `prepare`. It is stored, and never changes while the unit is in doubt. */
export interface Preparation<Prepared = unknown> {
  /** JSON that holds no credential. It reaches `send` as `ctx.prepared`. */
  data?: Prepared;
  /** Overrides the channel's key window for this unit. 0 means that this route has no key. */
  nativeKeyWindowMs?: number;
  /** Overrides the channel's deadline for this unit. */
  deadlineMs?: number;
  /** After this time, `prepare` runs again. */
  validUntil?: number;
}

/** What one accepted operation made. An album gives several. */
export type UnitReceipt = PlatformMessage | PlatformMessage[];

/** Whether a unit in doubt is on the platform. Say `not_sent` only after seeing the whole period. */
export type ReconcileResult =
  { status: "sent"; receipt: UnitReceipt } | { status: "not_sent" } | { status: "unresolved" };

/** A unit that acts on an existing platform message. */
export type SubjectUnit<Markup = unknown> = RenderedUnit<Markup> & {
  subject: ReceiptPart & { platformMessageId: string };
};

/** Turns units into platform calls. Switch off your client's own retries. */
export interface MessageSendAdapter<Markup = unknown, Prepared = unknown> {
  /** Makes exactly one visible operation. */
  send(ctx: MessageSendContext<Prepared>, unit: RenderedUnit<Markup>): Promise<UnitReceipt>;
  /** Replaces a message's content, so it must be safe to repeat. "Not modified" is a success. */
  edit?(ctx: MessageSendContext<Prepared>, unit: SubjectUnit<Markup>): Promise<unknown>;
  delete?(ctx: MessageSendContext<Prepared>, unit: SubjectUnit<Markup>): Promise<unknown>;
  /** Adds or removes `unit.payload.reaction`. It must be safe to repeat. */
  react?(ctx: MessageSendContext<Prepared>, unit: SubjectUnit<Markup>): Promise<unknown>;
  /** Repeatable, invisible work before a send: uploads, signing, choosing a route. */
  prepare?(
    ctx: MessageSendContext<Prepared>,
    unit: RenderedUnit<Markup>,
  ): Promise<Preparation<Prepared> | undefined>;
  /** Which sends need `prepare`. Default: all. The others save a commit. */
  needsPrepare?(unit: RenderedUnit<Markup>, message: ChannelMessage): boolean;
  /** Adds what the platform says. Leave network errors and plain HTTP statuses to the core. */
  classifyError?(error: unknown): FailureVerdict | undefined;
  /** Looks for a unit that may have been sent. */
  reconcileUnknownSend?(
    ctx: MessageSendContext<Prepared>,
    unit: RenderedUnit<Markup>,
  ): Promise<ReconcileResult>;
  /** Runs for each accepted part, after its receipt is stored. It may run again after a crash. */
  afterSendSuccess?(ctx: MessageContext, part: ReceiptPart): Promise<void>;
  /** Runs once the whole receipt is stored. It may run again after a crash. */
  afterCommit?(ctx: MessageContext, receipt: MessageReceipt): Promise<void>;
  /** How long one call may take before it counts as maybe sent. Default: 30 s, plus 1 s per 250 kB of media. */
  deadlineMs?: number;
  /** Keep every sent id, for receivers that name our messages only by id. On with reconciliation. */
  recordSentIds?: boolean;
}
