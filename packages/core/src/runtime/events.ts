import type { DeliveryFailure } from "../failure/failure.ts";
import type { ChannelMessage, MessageTarget } from "../model/message.ts";
import type { MessageReceipt } from "../model/receipt.ts";

/** Names the account that an event is about. */
export interface AccountEvent {
  channel: string;
  accountId: string;
}

/** Names an outbound message. It carries no content. */
export interface IntentEvent extends AccountEvent {
  intentId: string;
  target: MessageTarget;
}

/** Names an inbound message. It carries no content. */
export interface TurnEvent extends AccountEvent {
  eventId: string;
  target: MessageTarget;
}

/** Why an inbound message started no turn. */
export type DropReason =
  | "self"
  | "echo"
  | "failure_echo"
  | "bot"
  | "bot_loop"
  | "not_allowed"
  | "not_addressed"
  | "reaction"
  | "unreadable"
  | "malformed"
  | "unknown_button"
  | "already_clicked"
  | "too_large";

/** Everything that `bot.on` can report. Events are not stored; the rows that they name are. */
export interface LifecycleEvents {
  "send.queued": IntentEvent;
  "send.retrying": IntentEvent & { failure: DeliveryFailure };
  "send.sent": IntentEvent & { receipt: MessageReceipt };
  "send.failed": IntentEvent & { failure: DeliveryFailure };
  /** It may have arrived, and waits for someone to resend or discard it. */
  "send.held": IntentEvent & { failure: DeliveryFailure };
  "send.expired": IntentEvent;
  "send.hook_failed": IntentEvent & { reason: string };
  /** A preview may still be visible: its creation was in doubt, or it could not be removed. */
  "preview.orphaned": AccountEvent & { target: MessageTarget };
  "receive.recorded": TurnEvent & { message: ChannelMessage };
  "receive.dropped": TurnEvent & { reason: DropReason };
  "turn.completed": TurnEvent & { intentId?: string };
  "turn.failed": TurnEvent & { reason: string; attempt: number };
  "turn.dead": TurnEvent & { reason: string };
  "account.paused": AccountEvent & { failure: DeliveryFailure };
  /** The connection or the receiver failed. It is tried again unless the failure is `fatal`. */
  "account.down": AccountEvent & { part: "connection" | "receiver"; failure: DeliveryFailure };
  /** The store failed, or a listener threw. */
  error: { reason: string };
}

/** Where Sendwell writes what needs attention. A pino logger fits. */
export interface Logger {
  warn(fields: object, message: string): void;
}
