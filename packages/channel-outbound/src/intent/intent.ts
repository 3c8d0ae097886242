import type {
  BatchAtomicity,
  ChannelMessage,
  DeliveryFailure,
  IntentStatus,
  Preparation,
  ReceiptPart,
  RenderedUnit,
  RowState,
  StoredRow,
  UpdateWrite,
} from "@sendwell/core";
import { readBody } from "./stored-body.ts";

// Everything here is stored as JSON, so a change needs a store migration.

/** A unit that follows a refusal has a generation, so that its key differs from the refused one's. */
export interface IntentUnit extends RenderedUnit {
  generation?: number;
  /** How many fallbacks led to this unit. */
  fallbacks?: number;
}

/** The part of an intent that never changes. */
export interface IntentBody {
  message: ChannelMessage;
  units: IntentUnit[];
  atomicity?: BatchAtomicity;
  onUnknown?: "hold" | "resend";
  expiresInMs: number;
  /** Of the content, when there is an idempotency key. */
  fingerprint?: string;
  keptParts?: ReceiptPart[];
  replacesPreview?: boolean;
  hasBlobs?: boolean;
}

/** Some call for the unit may have landed. Only a success, or a believed `not_sent`, ends this. */
export interface Doubt {
  /** When the first such call began. The native key's window counts from here. */
  since: number;
  /** From this time on, none of them can still land. */
  settledAt: number;
  /** Reconciliations that could not tell. */
  checks: number;
  /** Calls made in the knowledge that they might duplicate. */
  replays: number;
  /** The platform has since refused the unit for good, so calling again is pointless. */
  refused?: boolean;
}

/** The state of the unit that is being worked on. */
interface UnitProgress {
  /** Failures of any kind. They set the backoff. */
  setbacks?: number;
  /** Failures that the platform answered, or may have. These are limited. */
  answered?: number;
  nextAttemptAt?: number;
  /** When the latest call began. */
  startedAt?: number;
  preparation?: Preparation;
  doubt?: Doubt;
  refreshed?: boolean;
  failure?: DeliveryFailure;
}

/** How a unit ended. */
export type UnitOutcome =
  { parts: ReceiptPart[]; failure?: undefined } | { failure: DeliveryFailure; inDoubt?: boolean };

/** Something that a person, or their code, decided about an intent. */
export interface Decision {
  at: number;
  action: "resent" | "marked_sent" | "discarded";
  /** What had stopped the message. */
  over?: string;
}

/** The part of an intent that changes. */
export interface IntentProgress {
  attempt: number;
  expiresAt: number;
  /** By unit index. `null` has not ended yet. */
  outcomes: (UnitOutcome | null)[];
  current: UnitProgress;
  /** Replaces the body's units once a fallback has changed them. */
  units?: IntentUnit[];
  /** Units that were sent again while in doubt, by hand or before they were held. */
  repeated?: number[];
  /** The latest failures, for people who ask why. */
  failures?: { at: number; unit: number; failure: DeliveryFailure }[];
  decisions?: Decision[];
  /** It was rejected after it had been sent, and its files are gone. */
  filesFreed?: boolean;
  /** When the platform last accepted a unit. */
  sentAt?: number;
}

/** A stored outbound message. */
export interface Intent {
  id: string;
  lane: string;
  revision: number;
  status: IntentStatus;
  /** Whether it is in a lane. If not, it is scheduled, held or finished. */
  queued: boolean;
  dueAt: number | null;
  finishedAt: number | null;
  body: IntentBody;
  progress: IntentProgress;
}

// No conversation key can end in this, because keys escape `%`.
const HOOK_LANE_SUFFIX = "/%hooks";

/** Reads an outbox row. */
export function parseIntent(row: StoredRow): Intent {
  return {
    id: row.id,
    lane: row.status === "committing" ? row.lane.slice(0, -HOOK_LANE_SUFFIX.length) : row.lane,
    revision: row.revision,
    status: row.status as IntentStatus,
    queued: row.queued,
    dueAt: row.dueAt,
    finishedAt: row.finishedAt,
    body: readBody(row),
    progress: JSON.parse(row.progress),
  };
}

/** After-send hooks run in a lane of their own, so that they hold up no message. */
export function storedLane(intent: Intent): string {
  return intent.status === "committing" ? intent.lane + HOOK_LANE_SUFFIX : intent.lane;
}

export function rowState(intent: Intent): RowState {
  const { status, queued, dueAt, finishedAt } = intent;
  const progress = JSON.stringify(intent.progress);
  return { lane: storedLane(intent), status, queued, dueAt, finishedAt, progress };
}

/** Stores an intent as it now stands, unless someone else has changed it. */
export function updateOf(intent: Intent): UpdateWrite {
  const { id, revision } = intent;
  // Files stay as long as the message could be resent.
  const dropBlobs = intent.status === "sent" && intent.body.hasBlobs;
  return { op: "update", queue: "outbox", id, revision, state: rowState(intent), dropBlobs };
}

/** The units as they now stand, after any fallback. */
export function unitsOf(intent: Intent): IntentUnit[] {
  return intent.progress.units ?? intent.body.units;
}

/** The unit to work on, or nothing when the intent has gone as far as it can. */
export function nextUnit(intent: Intent): IntentUnit | undefined {
  // A unit in flight or in doubt takes its course, even if an earlier one has since been rejected.
  const isBegun = intent.status === "sending" || intent.progress.current.doubt !== undefined;
  const goesOn = isBegun || intent.body.atomicity === "best_effort_parts";
  for (const unit of unitsOf(intent)) {
    const outcome = intent.progress.outcomes[unit.index];
    if (!outcome) return unit;
    if (outcome.failure && unit.required && !goesOn) return undefined;
  }
  return undefined;
}

export function sendIdOf(intentId: string, unit: IntentUnit): string {
  return `${intentId}.${unit.generation ?? 0}.${unit.index}`;
}
