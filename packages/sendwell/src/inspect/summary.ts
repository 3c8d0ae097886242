import { type InboxEvent, parseEvent } from "@sendwell/channel-inbound/runtime";
import { type Intent, obstacle, parseIntent, unitsOf } from "@sendwell/channel-outbound/runtime";
import type { ChannelMessage, DropReason, QueueName, StoredRow } from "@sendwell/core";
import { timeOf } from "@sendwell/core/runtime";
import { type MessageState, stateOf } from "./states.ts";

// Each field is picked by name. Rows also hold what adapters prepared, edit tokens and raw events,
// none of which may be shown.

const PREVIEW_LENGTH = 200;

/** What can be done to a message. `resolve` marks it as sent. */
export type MendAction = "retry" | "resolve" | "discard";

const ACTIONS: Partial<Record<MessageState, MendAction[]>> = {
  scheduled: ["discard"],
  held: ["retry", "resolve", "discard"],
  failed: ["retry"],
  cancelled: ["retry"],
  dead: ["retry", "discard"],
};

const DROP_REASONS: Record<string, string> = {
  self: "It is the bot's own message",
  echo: "It is an echo of the bot's own message",
  failure_echo: "It is another bot's failure notice",
  bot: "It is from a bot, and allowBots is off",
  bot_loop: "Bots had answered each other for maxBotTurns turns",
  not_allowed: "Its sender is not in allowFrom",
  not_addressed: "It is in a group, and does not mention the bot",
  reaction: "It is a reaction, and reactions is off",
  unreadable: "Its content could not be read",
  malformed: "Its channel gave a malformed event",
  unknown_button: "It is a click on a button that the bot does not know",
  already_clicked: "Its once button had been clicked before",
  too_large: "It is over the size limit",
} satisfies Record<DropReason, string>;

/** One message, in or out, as a row of a list. */
export interface MessageSummary {
  id: string;
  direction: "inbound" | "outbound";
  state: MessageState;
  channel: string;
  accountId: string;
  /** The platform's id for the conversation. */
  chat: string;
  threadId?: string;
  /** Who wrote an inbound message. */
  sender?: string;
  /** The first 200 characters, or a note such as `[photo.png]`. It is untrusted text. */
  text: string;
  /** Why it is not sent or answered, or what last held it up. */
  reason?: string;
  /** Platform calls, or runs of the handler. */
  attempts: number;
  /** Milliseconds since the epoch, as are all times. */
  createdAt: number;
  nextAttemptAt?: number;
  finishedAt?: number;
  /** A part may be on the platform already, so a retry can show it twice. */
  mayDuplicate: boolean;
  /** What can be done to it in this state. */
  actions: MendAction[];
}

export function summarize(queue: QueueName, row: StoredRow): MessageSummary {
  const state = stateOf(queue, row);
  const { message, text, ...own } =
    queue === "outbox" ? outboundFacts(parseIntent(row)) : inboundFacts(parseEvent(row));
  const waitsItsTurn = queue === "outbox" && row.status === "pending";
  const { direction, channel, accountId, target, sender } = message;
  return {
    id: row.id,
    direction,
    state,
    channel,
    accountId,
    chat: target.id,
    threadId: target.threadId,
    sender: sender && (sender.name ?? sender.username ?? sender.id),
    text: shortened(text, PREVIEW_LENGTH),
    ...own,
    createdAt: timeOf(row.id),
    finishedAt: row.finishedAt ?? undefined,
    actions: waitsItsTurn ? ["discard"] : (ACTIONS[state] ?? []),
  };
}

/** Whether it is one of the bot's own messages, which the platform showed back to it. */
export function isEcho({ state, reason }: MessageSummary): boolean {
  return state === "dropped" && (reason === DROP_REASONS.self || reason === DROP_REASONS.echo);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

type Facts = Pick<
  MessageSummary,
  "text" | "reason" | "attempts" | "nextAttemptAt" | "mayDuplicate"
> & { message: ChannelMessage };

export function outboundFacts(intent: Intent): Facts {
  const { body, progress } = intent;
  const { failure = progress.current.failure, inDoubt } = obstacle(intent) ?? {};
  const notes = unitsOf(intent).flatMap(({ kind, operation = "send", payload }) => {
    if (operation !== "send") return operation;
    return payload.media?.map(({ filename }) => filename) ?? payload.poll?.question ?? kind;
  });
  return {
    message: body.message,
    text: body.message.body?.text || `[${notes.join(", ")}]`,
    reason: failure?.message,
    attempts: progress.attempt,
    nextAttemptAt: intent.dueAt ?? progress.current.nextAttemptAt,
    mayDuplicate: Boolean(inDoubt || progress.current.doubt),
  };
}

export function inboundFacts({ body, progress, status }: InboxEvent): Facts {
  const { message } = body;
  const files = message.attachments?.map(({ filename, kind }) => filename ?? kind).join(", ");
  const note = files || message.action?.id || message.reaction?.emoji;
  const { reason, problem } = progress;
  const isGated = status === "dropped" && reason && Object.hasOwn(DROP_REASONS, reason);
  return {
    message,
    text: message.body?.text || (note ? `[${note}]` : ""),
    reason: isGated
      ? [DROP_REASONS[reason], problem].filter(Boolean).join(": ")
      : status === "done"
        ? undefined
        : reason,
    attempts: progress.attempts,
    nextAttemptAt: status === "pending" ? progress.nextAttemptAt : undefined,
    mayDuplicate: false,
  };
}
