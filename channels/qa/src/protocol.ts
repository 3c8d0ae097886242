import { createHmac } from "node:crypto";
import type { FeedEntry } from "@sendwell/testing";
import type { Json, MediaKind, Poll } from "sendwell/channel-outbound";

export const SIGNATURE_HEADER = "x-qa-signature";

/** What a message shows. */
export interface QaContent {
  text: string;
  /** Style ranges. The platform keeps them and does not read them. */
  markup?: unknown;
  /** The ids of uploads. */
  files?: string[];
  poll?: Poll;
  buttons?: { label: string; token?: string; url?: string }[];
  card?: string[];
  native?: Json;
  silent?: boolean;
  replyToId?: string;
  quote?: string;
  hidden?: Json;
}

/** A message that a bot is told of. */
export interface QaMessageEvent {
  type: "message";
  id: string;
  chat: string;
  threadId?: string;
  sender: { id: string; isBot: boolean };
  text: string;
  mentionsBot: boolean;
  replyToId?: string;
  files: { id: string; kind: MediaKind; filename?: string; mimeType?: string; size: number }[];
  hidden?: Json;
  /** Set where the event is a click on a button, or a reaction. */
  click?: { token: string; messageId: string };
  reaction?: { emoji: string; messageId: string };
  albumId?: string;
  at: number;
}

/** Something that the platform tells a bot. */
export type QaEvent = QaMessageEvent | { type: "moved"; from: string; to: string };

type Place = { chat: string; threadId?: string };
type Subject = { chat: string; id: string };
type Made = { id?: string };

/** The platform's API: what each method takes and gives. Bytes travel as base64. */
export interface QaMethods {
  send(params: Place & QaContent & { key?: string; tag?: string; stream?: boolean }): Made;
  edit(params: Subject & QaContent): null;
  delete(params: Subject): null;
  react(params: Subject & { emoji: string; remove?: boolean }): null;
  stream(params: Subject & { text: string; append?: boolean }): null;
  draft(params: Place & { text: string }): null;
  typing(params: Place): null;
  upload(params: { base64: string; kind: MediaKind; filename: string; mimeType: string }): string;
  download(params: { id: string }): string;
  /** Looks up the message that was sent with this tag. */
  find(params: Place & { tag: string }): Made | null;
  after_send(params: Place & Made): null;
  after_commit(params: Place & { ids: string[] }): null;
  connect(params: object): null;
  /** Answers when the connection is lost. */
  watch(params: object): null;
  /** Waits for events past `after`. With `acknowledge`, that also lets the earlier ones go. */
  poll(params: { after?: number; acknowledge?: boolean }): FeedEntry<QaEvent>[];
  ack(params: { position: number }): null;
}

/** The name of a call. */
export type QaMethod = keyof QaMethods;

/** One call to the platform. */
export type QaCall<Method extends QaMethod = QaMethod> = {
  [Name in Method]: {
    method: Name;
    params: Parameters<QaMethods[Name]>[0];
    bot: string;
    token: string;
  };
}[Method];

/** Carries a call to the platform, in this process or over HTTP. */
export type Transport = (call: QaCall, signal: AbortSignal) => Promise<unknown>;

/** A transport that is bound to one bot. */
export type Client = <Method extends QaMethod>(
  method: Method,
  params: Parameters<QaMethods[Method]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<QaMethods[Method]>>;

/** What a refusal may add to its status. */
export interface QaErrorDetails {
  retryAfterMs?: number;
  movedTo?: string;
  notModified?: boolean;
}

/** The platform said no. Its status means what it does in HTTP. */
export class QaError extends Error {
  override readonly name = "QaError";
  readonly status: number;
  readonly details: QaErrorDetails;

  constructor(status: number, message = `Status ${status}`, details: QaErrorDetails = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** A chat is a group if its id says so. */
export function kindOfChat(chat: string): "group" | "direct" {
  return chat.startsWith("group") ? "group" : "direct";
}

export function sign(token: string, body: string | Uint8Array): string {
  return createHmac("sha256", token).update(body).digest("hex");
}
