import type { MessageOutbox } from "@sendwell/channel-outbound";
import { lifecycleOf } from "@sendwell/channel-outbound/runtime";
import { type InboundMessageEvent, SendwellError } from "@sendwell/core";
import { Notifier } from "@sendwell/core/runtime";
import { settleDeadLetter } from "../dead-letters.ts";
import { type InboxEvent, parseEvent } from "../event.ts";
import type { Inbox } from "../inbox.ts";
import { type Arrival, checkEvents } from "../intake/check-events.ts";
import { eventKey } from "../intake/stage.ts";
import type { MessageHandler, TurnContext } from "../turn/handler.ts";
import { DISPATCHER_GONE } from "../turn/turns.ts";

// Another process may run the turn, and then no event here says that it has ended.
const LOOK_AGAIN_MS = 1000;

/** An event that the caller got from the platform by its own means. */
export interface ChannelInboundEventParams {
  /** A started bot that has `onMessage`. */
  bot: MessageOutbox;
  channel: string;
  accountId?: string;
  event: Omit<InboundMessageEvent, "type">;
  /**
   * A prepared dispatcher, which runs in place of `onMessage` and delivers its own reply. Nothing is
   * sent around it. If the process dies, the event waits as a dead letter until it is passed in again.
   */
  dispatch?(turn: TurnContext): unknown;
}

/** What became of an event. `queued` means that the bot stopped first. */
export interface ChannelInboundEventResult {
  status: "completed" | "dropped" | "dead" | "duplicate" | "queued";
  eventId: string;
  reason?: string;
  /** The stored reply, if there is one. */
  intentId?: string;
}

/** Takes one event through dedupe, the gates, the record and its turn, and resolves when the turn has ended. */
export async function runChannelInboundEvent(
  params: ChannelInboundEventParams,
): Promise<ChannelInboundEventResult> {
  const inbox = lifecycleOf(params.bot).inbound as Inbox | undefined;
  if (!inbox)
    throw new SendwellError("invalid_option", "This bot has no onMessage, so it has no inbox.");
  const { runtime } = inbox.outbox;
  const { account, intake, turns } = inbox.of(runtime.account(params.channel, params.accountId));
  const [arrival] = checkEvents([{ ...params.event, type: "message" }]) as [Arrival];
  if (arrival.problem) throw new SendwellError("invalid_message", `event: ${arrival.problem}.`);
  const key = eventKey(account.key, arrival);
  const { dispatch } = params;
  const handler: MessageHandler = async (turn) => void (await dispatch?.(turn));
  if (dispatch && !turns.dispatchers.has(key)) turns.dispatchers.set(key, handler);
  const read = async (): Promise<InboxEvent | undefined> => {
    const row = runtime.halted.aborted ? undefined : await runtime.session.getByKey("inbox", key);
    return row && parseEvent(row);
  };

  const ended = new Notifier(runtime.clock);
  const wake = (): void => ended.notify();
  let event: InboxEvent | undefined;
  const listeners = (["turn.completed", "turn.dead", "receive.dropped"] as const).map((name) =>
    runtime.events.on(name, ({ eventId }) => eventId === event?.id && wake()),
  );
  runtime.halted.addEventListener("abort", wake);
  try {
    const [recorded] = await intake.record({ events: [arrival], ownDispatch: dispatch && true });
    event = ((recorded?.duplicate && (await read())) || recorded?.event) as InboxEvent;
    const eventId = event.id;
    if (recorded?.duplicate) {
      const isWaitingForUs = turns.dispatchers.get(key) === handler && event.body.ownDispatch;
      const wasOrphaned = event.status === "dead" && event.progress.reason === DISPATCHER_GONE;
      if (!isWaitingForUs || !(wasOrphaned || isOpen(event)))
        return { status: "duplicate", eventId };
      if (wasOrphaned) inbox.wake((await settleDeadLetter(runtime, eventId, "replay")).lane);
    }
    for (;;) {
      const changed = ended.wait(runtime.clock.now() + LOOK_AGAIN_MS);
      const now = await read();
      if (!now) return { status: "queued", eventId };
      if (!isOpen(now)) return resultOf(now);
      await changed;
    }
  } finally {
    wake();
    for (const stopListening of listeners) stopListening();
    runtime.halted.removeEventListener("abort", wake);
    if (turns.dispatchers.get(key) === handler) turns.dispatchers.delete(key);
  }
}

function isOpen(event: InboxEvent): boolean {
  return event.status === "pending" || event.status === "running";
}

function resultOf({ id, status, progress }: InboxEvent): ChannelInboundEventResult {
  if (status === "done")
    return { status: "completed", eventId: id, intentId: progress.reply?.intentId };
  return { status: status === "dead" ? "dead" : "dropped", eventId: id, reason: progress.reason };
}
