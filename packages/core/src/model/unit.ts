import type { TextPart } from "../adapter/text.ts";
import type { Json } from "./json.ts";
import type { Button, Card, MediaKind, Poll } from "./payload.ts";
import type { ReceiptPart } from "./receipt.ts";

/** What a unit shows. */
export type UnitKind = "text" | "media" | "voice" | "poll" | "card" | "native" | "reaction";

/** What a unit does on the platform. Each has the adapter function of the same name. */
export type UnitOperation = "send" | "edit" | "delete" | "react";

/** A file of a stored message. Without a `url`, `ctx.readMedia` gives its bytes. */
export interface StoredMedia {
  kind: MediaKind;
  filename: string;
  mimeType: string;
  size?: number;
  alt?: string;
  durationMs?: number;
  url?: string;
  /** Its place among the intent's stored files. */
  blob?: number;
}

/** A button as an adapter gets it. */
export interface RenderedButton extends Pick<Button, "label" | "url" | "style"> {
  /** On an action button: under 40 URL-safe characters, to hand back in the click event. */
  token?: string;
}

/** The content of one visible operation. `text` is rendered and fits; on media it is the caption. */
export interface UnitPayload<Markup = unknown> extends TextPart<Markup> {
  media?: StoredMedia[];
  poll?: Poll;
  buttons?: RenderedButton[];
  card?: Omit<Card, "buttons">;
  native?: Json;
  reaction?: { emoji: string; remove?: boolean };
  silent?: boolean;
  replyToId?: string;
  quote?: string;
  allowMentions?: boolean;
}

/** A unit before it has its place in a batch. */
export interface UnitDraft<Markup = unknown> {
  kind: UnitKind;
  payload: UnitPayload<Markup>;
  /** When false, the message counts as sent even if this unit fails. */
  required: boolean;
  /** Default: `send`. */
  operation?: UnitOperation;
  /** The platform message that an edit, a delete or a reaction acts on. */
  subject?: ReceiptPart;
}

/** One visible operation: the thing that is attempted, recorded and never split. */
export interface RenderedUnit<Markup = unknown> extends UnitDraft<Markup> {
  index: number;
}

/** Whether later units wait with one that failed or is held, or go on without it. */
export type BatchAtomicity = "all_or_retry_remaining" | "best_effort_parts";

/** Everything that one message shows, in order. */
export interface RenderedMessageBatch {
  units: RenderedUnit[];
  atomicity: BatchAtomicity;
}
