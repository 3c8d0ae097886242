import type { Json, MediaKind, Poll, UnitOperation } from "@sendwell/core";

/** Who wrote a message: the bot under test, a person, or another bot. */
export type Speaker = "self" | "person" | "bot";

/** A file as the platform holds it: its bytes, or the URL that it was given. */
export interface HeldMedia {
  kind?: MediaKind;
  filename?: string;
  mimeType?: string;
  bytes?: Uint8Array;
  url?: string;
}

/** A button as the platform holds it. */
export interface HeldButton {
  label: string;
  /** What the platform hands back on a click. */
  data?: string;
  url?: string;
}

/** One message, as a person on the platform sees it. */
export interface HeldMessage {
  /** What a receipt would name, where the platform returns ids. */
  id: string;
  /** The chat, room or channel. */
  conversationId: string;
  threadId?: string;
  from: Speaker;
  senderId?: string;
  /** With markup applied and so gone. On media it is the caption. */
  text: string;
  media?: HeldMedia[];
  poll?: Poll;
  buttons?: HeldButton[];
  /** Every piece of text on a card. */
  card?: string[];
  silent?: boolean;
  replyToId?: string;
  quote?: string;
  /** Everyone whom any version of it notified by mention, such as `everyone`. */
  pinged: string[];
  reactions: string[];
  /** The texts that edits have replaced, oldest first. */
  earlierTexts: string[];
  /** A native stream that has not been closed. */
  streaming?: boolean;
  deleted?: boolean;
  /** The field that people do not see and other bots do, where an origin travels. */
  hidden?: Json;
  /** Whatever else the fake needs to keep, such as the request that made it. */
  raw?: unknown;
  /** Milliseconds since the epoch. */
  at: number;
}

/** Something shown for a moment that leaves no message. */
export interface HeldSignal {
  conversationId: string;
  kind: "typing" | "draft";
  text?: string;
  at: number;
}

/**
 * - `refuse`: connections are refused.
 * - `rate_limit`: 429, in the platform's own shape. Nothing is accepted.
 * - `server_error`: 5xx. Nothing is accepted, which the client cannot know.
 * - `accept_then_hang`: accepted, and never answered.
 * - `accept_then_reset`: accepted, and the connection is cut.
 */
export type FaultKind =
  "refuse" | "rate_limit" | "server_error" | "accept_then_hang" | "accept_then_reset";

/** A platform that is down. It never sees the calls, so it cannot count them. */
export interface Outage {
  kind: "refuse";
  /** Default: until `clearFaults`. */
  forMs?: number;
}

/** A fault in some of the visible operations to come. */
export interface OperationFault {
  kind: Exclude<FaultKind, "refuse">;
  /** How many operations it hits. Default: 1, or no end with `share`. */
  times?: number;
  /** How many pass first: 3 hits the fourth. Default: 0. */
  skip?: number;
  /** Hits this share of operations, from 0 to 1, at random. Default: each. */
  share?: number;
  /** Makes `share` repeatable. Default: 1. */
  seed?: number;
  /** Default: every operation. */
  operation?: UnitOperation;
  /** Default: every conversation. */
  conversationId?: string;
  /** The wait that `rate_limit` asks for. Default: 1 s. */
  retryAfterMs?: number;
}

/** Something that goes wrong on the platform. */
export type Fault = Outage | OperationFault;

/** One request for a visible operation that reached the platform, whatever became of it. */
export interface SeenOperation {
  /** A native stream starts with a `send`, and its updates are `edit`s. */
  operation: UnitOperation;
  conversationId: string;
  fault?: FaultKind;
  at: number;
}
