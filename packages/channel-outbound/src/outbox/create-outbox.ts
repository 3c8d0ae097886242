import {
  type ChannelMessage,
  type LifecycleEvents,
  type MessageReceipt,
  type RuntimeOptions,
  type SendResult,
  SendwellError,
} from "@sendwell/core";
import { checkKeys } from "@sendwell/core/runtime";
import type { MessageContentInput, SendRequest, WaitOptions } from "../compose/request.ts";
import type { DurableSendIntent } from "../intent/result.ts";
import { type AccountHealth, healthOf } from "./health.ts";
import { Lifecycle, type StopReport } from "./lifecycle.ts";
import { OUTBOX_OPTIONS, type Outbox, type OutboxOptions } from "./outbox.ts";

/** The sending half of a bot. */
export interface MessageOutbox {
  /** Opens the store and resumes whatever it holds. It does not wait for any platform. */
  start(): Promise<void>;
  /** Finishes what it can within `drainMs` (default: 10 s). The rest goes on at the next start. */
  stop(options?: { drainMs?: number }): Promise<StopReport>;
  /**
   * Does what is due, for at most `drainMs` (default: 25 s), and says what is left. A bot that is not
   * running is started for it and stopped afterwards, which suits a cron trigger.
   */
  drain(options?: { drainMs?: number }): Promise<StopReport>;
  /** Stores a message, sends it, and waits for the outcome. It throws only when nothing was stored. */
  send(request: SendRequest): Promise<SendResult>;
  /** Replaces the text of a sent message, durably and in its conversation's order. Keep the new receipt. */
  edit(
    receipt: MessageReceipt,
    content: MessageContentInput,
    options?: WaitOptions,
  ): Promise<SendResult>;
  /** Deletes every part of a sent message, durably and in its conversation's order. */
  delete(receipt: MessageReceipt, options?: WaitOptions): Promise<SendResult>;
  /** Adds or removes an emoji reaction on a sent or a received message. */
  react(
    subject: MessageReceipt | ChannelMessage,
    emoji: string,
    options?: WaitOptions & { remove?: boolean },
  ): Promise<SendResult>;
  /** A stored message's outcome, waiting up to `waitMs` (default: 30 s) while it is under way. */
  result(intentId: string, options?: { waitMs?: number }): Promise<SendResult>;
  /** A stored message, as it stands. */
  intent(intentId: string): Promise<DurableSendIntent>;
  /** The messages that may have arrived and wait for a decision, newest first. `before` pages by id. */
  held(options?: { limit?: number; before?: string }): Promise<DurableSendIntent[]>;
  /** Sends the missing parts of a held, failed or expired message. A held one may then appear twice. */
  resend(intentId: string, options?: { waitMs?: number }): Promise<SendResult>;
  /** Cancels a message that is waiting, or gives up on one that is held. */
  discard(intentId: string): Promise<SendResult>;
  /** Ends an account's pauses. */
  resume(account: { channel: string; accountId?: string }): Promise<void>;
  /** Whether each account can send and receive. */
  health(): AccountHealth[];
  /** Listens for a lifecycle event. Returns a function that stops listening. */
  on<Name extends keyof LifecycleEvents>(
    name: Name,
    listener: (event: LifecycleEvents[Name]) => unknown,
  ): () => void;
}

/** How the lower-level functions find the machinery behind a bot. */
const LIFECYCLE: unique symbol = Symbol.for("sendwell.lifecycle");

/** A bot that only sends. `createSendwell` is this with an inbox. */
export function createOutbox(options: RuntimeOptions & OutboxOptions): MessageOutbox {
  checkKeys("invalid_option", "createOutbox", options, OUTBOX_OPTIONS);
  return outboxFacade(new Lifecycle(options));
}

/** The machinery behind a bot. Throws `invalid_option` for anything else. */
export function lifecycleOf(bot: MessageOutbox): Lifecycle {
  const lifecycle = (bot as { [LIFECYCLE]?: Lifecycle } | undefined)?.[LIFECYCLE];
  if (lifecycle) return lifecycle;
  throw new SendwellError("invalid_option", "Pass what createSendwell or createOutbox returned.");
}

export function outboxOf(bot: MessageOutbox): Outbox {
  return lifecycleOf(bot).outbox;
}

/** The sending functions of a bot. They outlast its restarts, and need no `this`. */
export function outboxFacade(life: Lifecycle): MessageOutbox {
  const facade: MessageOutbox = {
    start: () => life.start(),
    stop: (options) => life.stop(options),
    drain: async (options) => (await life.visits.enter(options))(),
    send: (request) => life.use((outbox) => outbox.send(request)),
    edit: (receipt, content, options) =>
      life.use((outbox) => outbox.edit(receipt, content, options)),
    delete: (receipt, options) => life.use((outbox) => outbox.delete(receipt, options)),
    react: (subject, emoji, options) => life.use((outbox) => outbox.react(subject, emoji, options)),
    result: (intentId, options) => life.use((outbox) => outbox.result(intentId, options)),
    intent: (intentId) => life.use((outbox) => outbox.intent(intentId)),
    held: (options) => life.use((outbox) => outbox.held(options)),
    resend: (intentId, options) => life.use((outbox) => outbox.resend(intentId, options)),
    discard: (intentId) => life.use((outbox) => outbox.discard(intentId)),
    resume: (account) => life.use((outbox) => outbox.resume(account)),
    health: () => healthOf(life.outbox, life.isRunning),
    on: (name, listener) => life.outbox.runtime.events.on(name, listener),
  };
  return Object.assign(facade, { [LIFECYCLE]: life });
}
