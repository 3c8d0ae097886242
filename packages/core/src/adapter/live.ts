import type { ChannelMessage } from "../model/message.ts";
import type { PlatformMessage } from "../model/receipt.ts";
import type { MessageContext, MessageSendContext } from "./send.ts";
import type { TextPart } from "./text.ts";

/**
 * How a streamed answer is shown. `partial` edits a message as it grows, `block` sends finished
 * paragraphs, `progress` shows only progress lines, and `native` uses the platform's own streaming.
 */
export type LiveMessageMode = "partial" | "block" | "progress" | "native";

/** One step of a native stream. */
export interface NativeStreamUpdate<Markup = unknown> {
  /** Everything so far, rendered. */
  part: TextPart<Markup>;
  /** What `part.text` adds to the last update. Only set for a stream that appends. */
  delta: string;
  /** Counts from 1. A stream is never resumed after a restart. */
  sequence: number;
  /** The message to quote, as the final would. */
  replyToId?: string;
}

/**
 * A platform's own streaming. The final answer reaches `send.edit` with the stream's handle as its
 * subject, which must close the stream and replace its content.
 */
export interface NativeStreamAdapter<Markup = unknown> {
  /** The stream leaves no message behind, so the final answer is a fresh send. */
  ephemeral?: boolean;
  /**
   * The platform takes only additions. If earlier text changes, the preview goes on in the `partial`
   * mode or, on a channel without it, waits for the final answer.
   */
  appends?: boolean;
  /** For a stream that appends: a part without the end that may yet change, such as a closing fence. */
  appendable?(part: TextPart<Markup>): TextPart<Markup>;
  /** Whether this conversation can stream. If not, the channel's next mode is used. */
  accepts?(message: ChannelMessage): boolean;
  start(ctx: MessageSendContext, update: NativeStreamUpdate<Markup>): Promise<PlatformMessage>;
  update(
    ctx: MessageSendContext,
    handle: PlatformMessage,
    update: NativeStreamUpdate<Markup>,
  ): Promise<unknown>;
}

/** Live abilities. Previews go through `send.send`, `send.edit` and `send.delete`. */
export interface MessageLiveAdapter<Markup = unknown> {
  /** What the channel supports, its default first. With none, the answer is sent when it is complete. */
  modes?: readonly LiveMessageMode[];
  /** The least time between two updates. Default: 1 s. */
  minIntervalMs?: number;
  /** An older preview is replaced by a fresh message, so that the answer notifies. Default: never. */
  staleAfterMs?: number;
  /** An older preview can no longer be deleted, so it always becomes the answer. Default: no limit. */
  removableForMs?: number;
  /** How many edits one message allows. One is kept for the final answer. */
  maxEdits?: number;
  native?: NativeStreamAdapter<Markup>;
  /** Shows the typing mark. Failures are ignored. */
  typing?(ctx: MessageContext): Promise<unknown>;
  /** Clears the mark, where it does not lapse when a message is sent. */
  stopTyping?(ctx: MessageContext): Promise<unknown>;
  /** How often the mark must be renewed. Default: 4 s. */
  typingEveryMs?: number;
}
