import type { DeliveryOptions, MessageContentInput } from "@sendwell/channel-outbound";
import type {
  ChannelMessage,
  Json,
  MessageAttachment,
  MessagePayload,
  MessageSender,
  SendResult,
} from "@sendwell/core";

/** An answer that is shown while it is written, with whatever else belongs to it. */
export interface StreamedReply extends Omit<MessagePayload, "text"> {
  stream: AsyncIterable<string>;
}

/** A turn's final reply. Nothing, or `NO_REPLY`, shows nothing. */
export type Reply = MessageContentInput | AsyncIterable<string> | StreamedReply | null | undefined;

/** Answers one message. If the process dies before the reply is stored, it runs again. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement is valid.
export type MessageHandler = (turn: TurnContext) => Reply | void | Promise<Reply | void>;

/** One earlier message of the conversation. Model SDKs take `role` and `content` as they are. */
export type HistoryEntry =
  | { role: "user"; content: string; sender?: MessageSender; timestamp: number }
  | { role: "assistant"; content: string; timestamp: number };

/** A little durable memory for one conversation, up to 64 kB. Changes are stored with the reply, or not at all. */
export interface ConversationState {
  get<Value extends Json>(key: string): Promise<Value | undefined>;
  set(key: string, value: Json): void;
  delete(key: string): void;
}

/** How a side message is sent. */
export interface SideMessageOptions
  extends Pick<DeliveryOptions, "waitMs" | "sendAt" | "expiresInMs" | "onUnknown" | "metadata"> {
  /** Names the message within the turn, so that a rerun does not send it again even with other words. */
  key?: string;
}

/** What a handler is given. Its functions can be destructured. */
export interface TurnContext {
  readonly message: ChannelMessage;
  /** The same message alone or, for an album or a burst, each of those that were merged into it. */
  readonly messages: readonly ChannelMessage[];
  /** Aborts when the turn times out or is interrupted, or the bot stops. */
  readonly signal: AbortSignal;
  /** The same for every turn of this conversation. */
  readonly conversationKey: string;
  /** The same for every attempt at this turn. Key your own side effects with it. */
  readonly eventId: string;
  /** Counts from 1. */
  readonly attempt: number;
  readonly state: ConversationState;
  /** The latest finished turns (default: 20), oldest first, without this one. */
  history(options?: { turns?: number }): Promise<HistoryEntry[]>;
  /** Sends a side message now. A rerun of the turn does not send the same one again. */
  send(content: MessageContentInput, options?: SideMessageOptions): Promise<SendResult>;
  /** Reacts to the message. */
  react(emoji: string): Promise<SendResult>;
  /** Shows the typing mark until the turn ends, where the channel has one. */
  typing(): void;
  /** Shows a line of progress in the preview, until the answer replaces it. */
  progress(line: string): void;
  /** Fetches an attachment's bytes, up to 100 MB. */
  download(attachment: MessageAttachment): Promise<Uint8Array>;
  /** Acknowledges the platform now. Needed only under the `manual` policy. */
  ack(): Promise<void>;
  /** Fails this attempt, and refuses the platform's delivery if it is still unacknowledged. */
  nack(error: unknown): Promise<void>;
}
