import type { LivePreference } from "@sendwell/channel-outbound";
import {
  type ChannelMessage,
  type ChannelMessageReceiveAckPolicy,
  SendwellError,
} from "@sendwell/core";
import {
  choiceOption,
  type KnownKeys,
  knownKeys,
  numberOption,
  type Runtime,
} from "@sendwell/core/runtime";
import { type AllowFrom, senderFilter } from "./intake/allow-from.ts";
import type { MessageHandler } from "./turn/handler.ts";

const DEFAULT_FAILURE_NOTICE = "Sorry, something went wrong and I could not answer that.";

/** How messages are received and answered. */
export interface InboxOptions {
  /** Answers one message. Without it the bot only sends, and takes no messages from the platform. */
  onMessage?: MessageHandler;
  /** Who may start a turn. Default: anyone who can reach the bot. */
  allowFrom?: AllowFrom;
  /** Let other bots start turns. Default: no. */
  allowBots?: boolean;
  /** With `allowBots`: how many turns bots may start in a conversation before a person must. Default: 8. */
  maxBotTurns?: number;
  /** In groups, answer only mentions, replies to the bot and threads that it has joined. Default: yes. */
  requireMention?: boolean;
  /** Let emoji reactions start turns, with `message.reaction`. Default: no. */
  reactions?: boolean;
  /** When the platform is acknowledged. Default: `after_receive_record`, which already loses nothing. */
  ackPolicy?: ChannelMessageReceiveAckPolicy;
  /** Wait until a sender has been quiet for this long, and answer the burst in one turn. Default: only for albums. */
  mergeWithinMs?: number;
  /** Whether a new message ends the turn that is running in its conversation. Default: no, it waits. */
  interrupt?: boolean | ((message: ChannelMessage) => boolean);
  /** How streamed answers are shown. Default: the channel's first mode, or `off` beside `beforeSend`. */
  live?: LivePreference;
  /** How long one attempt at a turn may take. Default: 10 min. */
  turnTimeoutMs?: number;
  /** How many turns of one account run at once. Default: 256. */
  maxConcurrentTurns?: number;
  /** What a person sees when their message becomes a dead letter. `false` says nothing. */
  failureNotice?: string | false;
}

/** The names of the inbox's options. */
export const INBOX_OPTIONS: KnownKeys = knownKeys<InboxOptions>({
  onMessage: true,
  allowFrom: true,
  allowBots: true,
  maxBotTurns: true,
  requireMention: true,
  reactions: true,
  ackPolicy: true,
  mergeWithinMs: true,
  interrupt: true,
  live: true,
  turnTimeoutMs: true,
  maxConcurrentTurns: true,
  failureNotice: true,
});

/** The options, checked and with their defaults. */
export interface InboxSettings {
  onMessage: MessageHandler;
  allows(message: ChannelMessage): boolean;
  allowBots: boolean;
  maxBotTurns: number;
  requireMention: boolean;
  reactions: boolean;
  ackPolicy: ChannelMessageReceiveAckPolicy;
  mergeWithinMs: number;
  interrupts(message: ChannelMessage): boolean;
  live: LivePreference | undefined;
  turnTimeoutMs: number;
  maxConcurrentTurns: number;
  failureNotice: string | false;
}

export function inboxSettings(runtime: Runtime, options: InboxOptions): InboxSettings {
  const { onMessage, interrupt } = options;
  if (typeof onMessage !== "function") {
    throw new SendwellError("invalid_option", "onMessage must be a function.");
  }
  const policies = [
    "after_receive_record",
    "after_agent_dispatch",
    "after_durable_send",
    "manual",
  ] as const;
  return {
    onMessage,
    allows: senderFilter(runtime, options.allowFrom),
    allowBots: options.allowBots === true,
    maxBotTurns: numberOption("maxBotTurns", options.maxBotTurns, 8, 1),
    requireMention: options.requireMention !== false,
    reactions: options.reactions === true,
    ackPolicy: choiceOption("ackPolicy", options.ackPolicy, policies) ?? "after_receive_record",
    mergeWithinMs: numberOption("mergeWithinMs", options.mergeWithinMs, 0),
    interrupts: typeof interrupt === "function" ? interrupt : () => interrupt === true,
    live: choiceOption("live", options.live, ["partial", "block", "progress", "native", "off"]),
    turnTimeoutMs: numberOption("turnTimeoutMs", options.turnTimeoutMs, 600_000, 1),
    maxConcurrentTurns: numberOption("maxConcurrentTurns", options.maxConcurrentTurns, 256, 1),
    failureNotice: options.failureNotice ?? DEFAULT_FAILURE_NOTICE,
  };
}
