import type {
  ChannelMessageAdapter,
  DeliveryFailure,
  ReceiptPart,
  UnitDraft,
  UnitReceipt,
} from "@sendwell/core";
import { removal } from "../compose/replace.ts";
import { type Intent, type IntentUnit, nextUnit, type UnitOutcome, unitsOf } from "./intent.ts";
import { acceptedParts, obstacle } from "./result.ts";

// The ways in which an intent changes. None of them does any I/O.

const FAILURES_KEPT = 10;
const PART_FIELDS = ["platformMessageId", "threadId", "url", "editToken"] as const;

/** The failure of a message that was stopped before the platform had it. */
export function cancellation(message: string): DeliveryFailure {
  return { kind: "cancelled", certainty: "not_sent", scope: "message", message };
}

export const EXPIRED: DeliveryFailure = cancellation("It expired before it could be sent");

export function beginAttempt(intent: Intent, now: number, mayDuplicate: boolean): void {
  const { current } = intent.progress;
  intent.status = "sending";
  intent.progress.attempt++;
  current.startedAt = now;
  current.nextAttemptAt = undefined;
  if (current.doubt && mayDuplicate) current.doubt.replays++;
}

/** The attempt is over, or was never made, and the intent waits in its lane again. */
export function backToLane(intent: Intent): void {
  intent.status = intent.progress.current.doubt ? "unknown_after_send" : "pending";
}

export function noteFailure(
  intent: Intent,
  unit: IntentUnit,
  failure: DeliveryFailure,
  at: number,
): void {
  const { progress } = intent;
  progress.current.failure = failure;
  progress.failures = [...(progress.failures ?? []), { at, unit: unit.index, failure }].slice(
    -FAILURES_KEPT,
  );
}

/** The latest call may have landed, and can do so until `settledAt`. */
export function raiseDoubt(intent: Intent, settledAt: number): void {
  const { current } = intent.progress;
  const first = { since: current.startedAt ?? settledAt, checks: 0, replays: 0 };
  current.doubt = { ...first, ...current.doubt, settledAt };
}

export function endUnit(intent: Intent, unit: IntentUnit, outcome: UnitOutcome): void {
  intent.progress.outcomes[unit.index] = outcome;
  intent.progress.current = {};
  intent.status = "pending";
}

/** Ends the current unit without a receipt. If any call for it may have landed, it ends in doubt. */
export function failUnit(intent: Intent, unit: IntentUnit, failure: DeliveryFailure): void {
  const { doubt } = intent.progress.current;
  if (doubt?.replays) markRepeated(intent, unit.index);
  const inDoubt = doubt !== undefined || intent.progress.repeated?.includes(unit.index);
  endUnit(
    intent,
    unit,
    inDoubt ? { failure: { ...failure, certainty: "maybe_sent" }, inDoubt } : { failure },
  );
}

/** Ends every unit that would still be worked on. */
export function failRest(intent: Intent, failure: DeliveryFailure): void {
  for (let unit = nextUnit(intent); unit; unit = nextUnit(intent)) failUnit(intent, unit, failure);
}

function markRepeated({ progress }: Intent, index: number): void {
  progress.repeated = [...new Set(progress.repeated).add(index)];
}

/** The receipt parts of a unit that the platform has accepted. */
export function partsOf(unit: IntentUnit, accepted: UnitReceipt | undefined): ReceiptPart[] {
  const { index, kind, operation = "send", subject, payload } = unit;
  if (operation === "edit" && subject) return [{ ...subject, index, kind }];
  if (operation !== "send") return [];
  const messages = Array.isArray(accepted) ? accepted : [accepted];
  return (messages.length > 0 ? messages : [undefined]).map((message) => {
    // Untyped adapters return numeric ids, nulls and spare fields, which must not reach the store.
    const part: ReceiptPart = { index, kind };
    for (const field of PART_FIELDS) {
      const value = message?.[field]?.toString();
      if (value !== undefined) part[field] = value;
    }
    if (payload.replyToId) part.replyToId = payload.replyToId;
    return part;
  });
}

export function acceptUnit(
  intent: Intent,
  unit: IntentUnit,
  accepted: UnitReceipt | undefined,
  now: number,
): ReceiptPart[] {
  const { progress } = intent;
  const parts = partsOf(unit, accepted);
  if (progress.current.doubt?.replays || progress.repeated?.includes(unit.index)) {
    for (const part of parts) part.possibleDuplicate = true;
  }
  progress.sentAt = now;
  endUnit(intent, unit, { parts });
  return parts;
}

function nextGeneration(intent: Intent): number {
  return (
    unitsOf(intent).reduce((latest, { generation = 0 }) => Math.max(latest, generation), 0) + 1
  );
}

/** Puts other units in place of one. Later units may have ended before a resend, and stay ended. */
export function replaceUnit(intent: Intent, index: number, standIns: UnitDraft[]): void {
  const { progress } = intent;
  const added = standIns.length - 1;
  const laterOutcomes = progress.outcomes.slice(index + 1);
  replaceUnits(intent, index, [...standIns, ...unitsOf(intent).slice(index + 1)]);
  progress.outcomes.push(...standIns.map(() => null), ...laterOutcomes);
  for (const outcome of laterOutcomes) {
    if (outcome && !outcome.failure) for (const part of outcome.parts) part.index += added;
  }
  progress.repeated = progress.repeated?.flatMap((other) => {
    if (other === index) return standIns.map((_, offset) => index + offset);
    return other > index ? other + added : other;
  });
}

/** Puts other units in place of those from `index` on. */
function replaceUnits(intent: Intent, index: number, drafts: UnitDraft[]): void {
  const units = unitsOf(intent);
  const generation = nextGeneration(intent);
  const fresh = drafts.map((draft, offset) => ({ ...draft, index: index + offset, generation }));
  intent.progress.units = [...units.slice(0, index), ...fresh];
  intent.progress.outcomes.splice(index);
  intent.progress.current = {};
  intent.status = "pending";
}

/** A preview could not be edited: send the rest afresh, and only then remove what it replaces. */
export function sendAfresh(intent: Intent, index: number, canDelete: boolean): void {
  const rest = unitsOf(intent).slice(index);
  const sends = rest
    .filter(({ operation }) => operation !== "delete")
    .map(({ kind, payload, required }) => ({ kind, payload, required }));
  const removals = rest.flatMap(({ subject }) =>
    subject && canDelete ? removal(subject, false) : [],
  );
  replaceUnits(intent, index, [...sends, ...removals]);
}

/** No unit is left to work on. With an adapter, its after-send hooks come first. */
export function conclude(intent: Intent, now: number, adapter?: ChannelMessageAdapter): void {
  const { failure, inDoubt } = obstacle(intent) ?? {};
  const { afterSendSuccess, afterCommit } = adapter?.send ?? {};
  const hasHooks =
    (afterSendSuccess || (afterCommit && !failure)) && acceptedParts(intent).length > 0;
  if (inDoubt) intent.status = "unknown_after_send";
  else if (hasHooks) intent.status = "committing";
  else if (failure) intent.status = failure.kind === "cancelled" ? "cancelled" : "failed";
  else intent.status = "sent";
  intent.queued = intent.status === "committing";
  intent.dueAt = null;
  intent.finishedAt = intent.queued || inDoubt ? null : now;
}

/** Puts a held, failed or cancelled intent back in its lane. What was accepted is not sent again. */
export function reopen(intent: Intent, now: number): void {
  const { progress } = intent;
  const generation = nextGeneration(intent);
  progress.units = unitsOf(intent).map((unit) => {
    const outcome = progress.outcomes[unit.index];
    if (!outcome?.failure) return unit;
    progress.outcomes[unit.index] = null;
    if (outcome.inDoubt) markRepeated(intent, unit.index);
    // A platform that took a key and then rejected the unit would drop a repeat of that key.
    return outcome.inDoubt ? unit : { ...unit, generation };
  });
  progress.current = {};
  progress.expiresAt = now + intent.body.expiresInMs;
  intent.status = "pending";
  intent.queued = true;
  intent.finishedAt = null;
}
