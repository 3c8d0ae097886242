import type { TextFormat } from "../adapter/text.ts";
import type { Json } from "./json.ts";

/** How a file is presented. `voice` is a voice note. */
export type MediaKind = "image" | "video" | "audio" | "voice" | "file";

/** A file to send. Give exactly one of `data`, `path` and `url`. */
export interface MediaInput {
  data?: Uint8Array;
  /** Copied when the message is stored, so the file may be deleted afterwards. */
  path?: string;
  /** Handed to the platform where it takes URLs, and otherwise downloaded when the message is stored. */
  url?: string;
  /** Default: from the MIME type. */
  kind?: MediaKind;
  /** Default: from the path or URL. */
  filename?: string;
  /** Default: from the file name. */
  mimeType?: string;
  /** A description for people who cannot see it. */
  alt?: string;
  /** The length of audio or video, which some platforms require. */
  durationMs?: number;
}

/** A button. A click on one with an `id` starts a turn with `message.action`. */
export interface Button {
  label: string;
  /** Give `id` for an action or `url` for a link. */
  id?: string;
  value?: string;
  url?: string;
  style?: "primary" | "danger";
  /** Only the first click among a message's `once` buttons counts. */
  once?: boolean;
}

/** A poll. Where the platform has none, it is shown as a numbered list. */
export interface Poll {
  question: string;
  options: string[];
  /** Whether a person may choose several options. Default: no. */
  multiple?: boolean;
}

/** A simple card of plain text. Where the platform has none, it is shown as text. */
export interface Card {
  title: string;
  text?: string;
  fields?: { name: string; value: string }[];
  imageUrl?: string;
  buttons?: Button[];
}

/** Something to say. */
export interface MessagePayload {
  /** Markdown, unless `format` is `plain`. At most 1 MB. */
  text?: string;
  format?: TextFormat;
  /** At most 100 MB a file. */
  media?: MediaInput | MediaInput[];
  poll?: Poll;
  buttons?: Button[];
  card?: Card;
  /** The platform's own content, in the shape that the channel's page describes. */
  native?: Json;
  /** Deliver without a notification. */
  silent?: boolean;
  /** The id of the platform message that this answers. */
  replyTo?: string | number;
  /** The passage of `replyTo` to quote. */
  quote?: string;
  /** Let `@everyone` and its kin ping. Default: no, because a model can be talked into writing them. */
  allowMentions?: boolean;
}
