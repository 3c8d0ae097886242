import type { Json } from "./json.ts";
import type { MessageOrigin } from "./origin.ts";
import type { MediaKind } from "./payload.ts";

/** Where a message is, or is going. */
export interface MessageTarget {
  /** `thread` is a side conversation that the bot can join. A forum topic is a `group` with a `threadId`. */
  kind: "direct" | "group" | "channel" | "thread";
  /** The platform's id for the chat, room or channel. For a thread, that of the room holding it. */
  id: string;
  threadId?: string;
  /** The workspace, guild or team around the conversation. */
  spaceId?: string;
  /** A name to show to people. */
  label?: string;
}

/** Who wrote a message. */
export interface MessageSender {
  id: string;
  /** A display name. Anyone can choose any name, so it never authorizes. */
  name?: string;
  /** A handle that is unique on the platform, without the `@`. */
  username?: string;
  isBot?: boolean;
  /** This account itself. Its messages never start a turn. */
  isSelf?: boolean;
}

/** Why a message is being sent, or what an inbound one answers. */
export type MessageRelation =
  | { kind: "reply"; inboundMessageId?: string; replyToId?: string; quote?: string }
  | { kind: "followup"; sessionKey?: string; previousMessageId?: string }
  | { kind: "broadcast"; reason?: string }
  | { kind: "system"; reason?: string };

/** A file on a received message. Its bytes stay on the platform until they are downloaded. */
export interface MessageAttachment {
  kind: MediaKind;
  /** Whatever the adapter needs to download it. Never a credential. */
  id: string;
  filename?: string;
  mimeType?: string;
  size?: number;
}

/** A button that was clicked, or typed where buttons are shown as text. */
export interface MessageAction {
  id: string;
  value?: string;
  /** The message that carries the button, where the platform says. */
  messageId?: string;
}

/** What an adapter knows about a message. */
export interface MessageContent {
  /** The platform's id for an inbound message; the intent's id for an outbound one. */
  id: string;
  target: MessageTarget;
  sender?: MessageSender;
  body?: { text: string };
  attachments?: MessageAttachment[];
  relation?: MessageRelation;
  origin?: MessageOrigin;
  /** A slash command, without the slash. */
  command?: { name: string; args: string };
  /** Set when the event is an emoji reaction to `messageId`. */
  reaction?: { emoji: string; messageId: string; removed?: boolean };
  /** Milliseconds since the epoch. */
  timestamp?: number;
  /** The platform's own event. It is stored, so it must be JSON and hold no credential. */
  raw?: unknown;
}

/** One message, in or out, in the same shape on every platform. */
export interface ChannelMessage extends MessageContent {
  channel: string;
  accountId: string;
  direction: "inbound" | "outbound";
  action?: MessageAction;
  /** The sender's own notes. Stored with the intent and never shown on the platform. */
  metadata?: Record<string, Json>;
}
