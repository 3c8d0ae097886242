import { type ChannelMessage, type Clock, SendwellError, type StoreSession } from "@sendwell/core";
import { numberOption, type Runtime } from "@sendwell/core/runtime";
import { eventState, type InboxEvent, noteStep, parseEvent } from "./event.ts";

/** A received message that could not be answered. It stays until someone replays or discards it. */
export interface DeadLetter {
  eventId: string;
  message: ChannelMessage;
  reason: string;
  attempts: number;
}

/** One page of the dead letters that wait for a decision, newest first. */
export async function listDeadLetters(
  runtime: Runtime,
  options: { limit?: number; before?: string } = {},
): Promise<DeadLetter[]> {
  const limit = numberOption("limit", options.limit, 1000, 1);
  const filter = { status: "dead", queued: false, finished: false, before: options.before, limit };
  return (await runtime.session.list("inbox", filter))
    .map(parseEvent)
    .map(({ id, body, progress }) => ({
      eventId: id,
      message: body.message,
      reason: progress.reason ?? "",
      attempts: progress.attempts,
    }));
}

/** Puts a dead letter at the back of its lane with a clean slate, or lets it be pruned. */
export async function settleDeadLetter(
  host: { session: Pick<StoreSession, "get" | "commit">; clock: Clock },
  eventId: string,
  decision: "replay" | "discard",
): Promise<InboxEvent> {
  const { session, clock } = host;
  const row = await session.get("inbox", eventId);
  if (row?.status !== "dead")
    throw new SendwellError("not_found", `There is no dead letter ${eventId}.`);
  const event = parseEvent(row);
  const { attempts, begun, log } = event.progress;
  if (decision === "replay") event.progress = { attempts, begun, log };
  noteStep(event, clock.now(), decision === "replay" ? "replayed" : "discarded");
  event.status = decision === "replay" ? "pending" : "dropped";
  const state = eventState(event, clock.now());
  await session.commit([
    { op: "update", queue: "inbox", id: eventId, revision: row.revision, state, toBack: true },
  ]);
  return event;
}
