import type {
  BatchAtomicity,
  CallerTransaction,
  Json,
  MessageDurabilityPolicy,
  MessageOrigin,
  MessagePayload,
  MessageRelation,
  MessageTarget,
} from "@sendwell/core";

/** A reply that is exactly this is not shown. Tell a model to answer with it to stay silent. */
export const STAY_SILENT = "NO_REPLY";

/** Markdown, a payload, or several of either, which are sent in order under one receipt. */
export type MessageContentInput = string | MessagePayload | readonly (string | MessagePayload)[];

/** Where a message goes. */
export interface MessageAddress {
  channel: string;
  /** Needed when the channel has several accounts. */
  accountId?: string;
  /** The platform's id for the conversation, or the `target` of a message or receipt. */
  to: string | number | MessageTarget;
  threadId?: string | number;
}

/** How long a call waits, and what can stop it. */
export interface WaitOptions {
  /** How long to wait for the outcome before answering `queued`. With 0, only until it is stored. Default: 30 s, or 0 with a later `sendAt`. */
  waitMs?: number;
  /** Cancels whatever has not been handed to the platform yet. */
  signal?: AbortSignal;
}

/** How a message is carried. */
export interface DeliveryOptions extends WaitOptions {
  /** A repeat with this key sends nothing, and answers with the first one's result. Other content under it is refused. */
  idempotencyKey?: string;
  /** Default: `system`. Most channels repeat a `reply` or `followup` that is in doubt, and hold the rest. */
  relation?: MessageRelation | MessageRelation["kind"];
  /** When to send it. It joins its conversation's order then. */
  sendAt?: Date | number;
  /** Cancel it if it is not sent this long after it was due. Default: 24 h. */
  expiresInMs?: number;
  /** Default: `required`. The others can lose the message in a crash, and keep no order with stored ones. */
  durability?: MessageDurabilityPolicy;
  /** When the platform cannot say whether it arrived: `hold` risks a gap, `resend` a duplicate. Default: the channel's. */
  onUnknown?: "hold" | "resend";
  /** Default: `all_or_retry_remaining`. */
  atomicity?: BatchAtomicity;
  origin?: MessageOrigin;
  /** Your own notes, stored with the message and never sent. */
  metadata?: Record<string, Json>;
}

/** A message to send. */
export interface SendRequest extends MessageAddress, MessagePayload, DeliveryOptions {
  /** Several payloads, sent in order under one receipt, after the request's own if it has content. */
  payloads?: readonly (string | MessagePayload)[];
  /**
   * Your own open transaction in the store's database. The message exists only if that commits, so
   * the call answers `queued` at once. Needs the PostgreSQL store.
   */
  transaction?: CallerTransaction;
}

/** What `beforeSend` is shown. */
export interface BeforeSendEvent {
  channel: string;
  accountId: string;
  target: MessageTarget;
  relation: MessageRelation;
  origin?: MessageOrigin;
  payload: MessagePayload;
}

/** A payload replaces the original, a string replaces its text, `false` cancels, and nothing keeps it. */
export type BeforeSendDecision = MessagePayload | string | false | undefined;

/** Sees each payload once, before it is stored. A throw, or 30 s without an answer, refuses the message. */
export type BeforeSendHook = (
  event: BeforeSendEvent,
) => BeforeSendDecision | Promise<BeforeSendDecision>;
