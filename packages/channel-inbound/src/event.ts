import type {
  ChannelMessage,
  DropReason,
  MessageTarget,
  RowState,
  StoredRow,
  TurnEvent,
  UpdateWrite,
} from "@sendwell/core";

// Everything here is stored as JSON, so a change needs a store migration.

type EventStatus = "pending" | "running" | "done" | "dropped" | "dead";

/** The part of an inbox row that never changes. */
export interface EventBody {
  message: ChannelMessage;
  receivedAt: number;
  replyTarget?: MessageTarget;
  /** Events that share it are one turn. */
  albumId?: string;
  /** Only the first event with this key starts a turn. */
  onceKey?: string;
  /** Its action was typed, as a choice among buttons that were shown as text. */
  typedChoice?: boolean;
  /** A caller's own dispatcher answers it, and nothing else may. */
  ownDispatch?: boolean;
}

/** Something out of the ordinary that happened to an event. */
export interface EventStep {
  at: number;
  what: "failed" | "crashed" | "dead" | "replayed" | "discarded";
  reason?: string;
}

/** The part of an inbox row that changes. */
export interface EventProgress {
  /** Attempts that count. One that a graceful stop ended does not. */
  attempts: number;
  /** Whether any attempt has begun, and so may have left a preview. */
  begun?: boolean;
  failures?: number;
  /** Crashes that it was in flight for, among other turns and then alone. */
  crashes?: number;
  crashesAlone?: number;
  runsAlone?: boolean;
  nextAttemptAt?: number;
  /** Why it last failed, or why it was dropped. */
  reason?: string | DropReason;
  /** For a malformed event: the field, and its rule. */
  problem?: string;
  reply?: { intentId: string; text: string };
  /** The latest things that went wrong or were decided, for people who ask why. */
  log?: EventStep[];
}

/** A recorded inbound message. */
export interface InboxEvent {
  id: string;
  key: string;
  lane: string;
  revision: number;
  status: EventStatus;
  body: EventBody;
  progress: EventProgress;
}

/** Reads an inbox row. */
export function parseEvent(row: StoredRow): InboxEvent {
  const { id, lane, revision } = row;
  const [body, progress] = [JSON.parse(row.body), JSON.parse(row.progress)];
  return {
    id,
    key: row.key ?? id,
    lane,
    revision,
    status: row.status as EventStatus,
    body,
    progress,
  };
}

const STEPS_KEPT = 12;

export function noteStep(
  { progress }: InboxEvent,
  at: number,
  what: EventStep["what"],
  reason?: string,
): void {
  progress.log = [...(progress.log ?? []), { at, what, reason }].slice(-STEPS_KEPT);
}

export function eventState(event: InboxEvent, now: number): RowState {
  const { lane, status } = event;
  return {
    lane,
    status,
    queued: status === "pending" || status === "running",
    dueAt: null,
    finishedAt: status === "done" || status === "dropped" ? now : null,
    progress: JSON.stringify(event.progress),
  };
}

/** Stores an event as it now stands, unless someone else has changed it or taken its lane. */
export function eventUpdate(event: InboxEvent, now: number): UpdateWrite {
  const { id, revision, lane } = event;
  return {
    op: "update",
    queue: "inbox",
    id,
    revision,
    holding: lane,
    state: eventState(event, now),
  };
}

const UNSEEN: readonly unknown[] = ["self", "echo", "reaction", "unknown_button"];

/** Whether it is someone else's message in the conversation, rather than a click or a reaction. */
export function isSeenInChat({ body, status, progress }: InboxEvent): boolean {
  if (status === "dropped" && UNSEEN.includes(progress.reason)) return false;
  return !body.message.reaction && (!body.message.action || body.typedChoice === true);
}

export function turnEvent(event: InboxEvent): TurnEvent {
  const { channel, accountId, target } = event.body.message;
  return { channel, accountId, target, eventId: event.id };
}
