import type { AddWrite, ChannelMessage, InboundMessageEvent } from "@sendwell/core";
import { chatKey, digest } from "@sendwell/core/runtime";
import { type EventBody, eventState, type InboxEvent } from "../event.ts";
import { type Arrival, standIn } from "./check-events.ts";
import { type GateHost, passGates } from "./gates.ts";

const MAX_KEY_LENGTH = 200;

/** A message that has been through the gates, and the write that records it. */
export interface StagedMessage {
  event: InboxEvent;
  write: AddWrite;
}

/** Names an event in the store. */
export function eventKey(accountKey: string, arrival: InboundMessageEvent): string {
  const { key, message } = arrival;
  const own = key ?? chatKey(message.target.id, message.id);
  return `${accountKey}/${own.length > MAX_KEY_LENGTH ? digest(own) : own}`;
}

/** Normalizes a message and passes it through the gates. It stores nothing. */
export async function stageMessage(
  host: GateHost,
  arrival: Arrival,
  ownDispatch: boolean | undefined,
): Promise<StagedMessage> {
  const { account, runtime, moves } = host.sender;
  const { replyTarget, albumId, state = [] } = arrival;
  const now = runtime.clock.now();
  account.reception.lastReceivedAt = now;
  const message: ChannelMessage = { ...arrival.message, ...account.names, direction: "inbound" };
  const target = replyTarget ?? message.target;
  const lane = moves.laneOf(target);
  const body: EventBody = { message, receivedAt: now, replyTarget, albumId, ownDispatch };
  const reason = await passGates(host, arrival, body, lane);
  if (reason) body.message = withoutContent(message);
  let json: string;
  try {
    json = JSON.stringify(body);
  } catch {
    const problem = "message must be JSON, and so must its raw: no cycles, and no BigInt";
    return stageMessage(host, standIn(arrival, problem), ownDispatch);
  }

  const event: InboxEvent = {
    id: runtime.newId(),
    key: eventKey(account.key, arrival),
    lane,
    revision: 0,
    status: reason ? "dropped" : "pending",
    body,
    progress: { attempts: 0, reason, problem: arrival.problem },
  };
  const { id, key } = event;
  const row = { id, key, revision: 0, body: json, ...eventState(event, now) };
  const entries = reason
    ? []
    : [
        ...state.map((entry) => account.stateWrite(entry.key, entry.value, entry.ttlMs)),
        ...host.openings.add(arrival, target, lane),
      ];
  return { event, write: { op: "add", queue: "inbox", row, entries } };
}

// A dropped row only has to recognise a redelivery. Other people's talk is not ours to keep.
function withoutContent(message: ChannelMessage): ChannelMessage {
  const { id, channel, accountId, direction, target, sender } = message;
  return { id, channel, accountId, direction, target, sender };
}
