import { type ChannelMessageAdapter, type DeliveryFailure, SendwellError } from "@sendwell/core";
import { type Decision, type Intent, type IntentUnit, nextUnit, unitsOf } from "./intent.ts";
import { isUnderWay, obstacle } from "./result.ts";
import { acceptUnit, cancellation, conclude, failRest, partsOf, reopen } from "./transitions.ts";

// What can be decided about an intent from outside its lane, by a bot or an operator. None does any I/O.

const DECISIONS_KEPT = 10;
const DISCARDED = cancellation("It was discarded");

export function isHeld(intent: Intent): boolean {
  return intent.status === "unknown_after_send" && !intent.queued;
}

/** Puts a held, failed or cancelled intent back in its lane. Throws `wrong_state` for any other. */
export function resend(intent: Intent, now: number): void {
  if (!obstacle(intent) || isUnderWay(intent)) {
    throw wrongState(intent, "Only a held, failed or cancelled message can be resent");
  }
  if (intent.progress.filesFreed) throw wrongState(intent, "Its files have been freed");
  note(intent, "resent", now);
  reopen(intent, now);
}

/** Takes someone's word that every unit in doubt arrived. Units that waited with it go on. */
export function markSent(intent: Intent, now: number): void {
  if (!isHeld(intent)) throw wrongState(intent, "Only a held message can be marked as sent");
  note(intent, "marked_sent", now);
  for (const unit of unitsOf(intent)) {
    if (intent.progress.outcomes[unit.index]) confirmUnit(intent, unit, undefined, now);
  }
  intent.progress.expiresAt = now + intent.body.expiresInMs;
  carryOn(intent, now);
}

/** Ends a message that waits, or gives up on a held one, which stays in doubt. */
export function discard(intent: Intent, now: number): void {
  if (!isHeld(intent) && intent.status !== "pending") {
    throw wrongState(intent, "Only a held message, or one that waits its turn, can be discarded");
  }
  note(intent, "discarded", now);
  if (intent.status === "pending") cancel(intent, DISCARDED, now);
  // One that was waiting to be resent has just become held again.
  if (!isHeld(intent)) return;
  intent.status = "cancelled";
  intent.finishedAt = now;
}

/** Ends an intent that has no unit in flight or in doubt. */
export function cancel(
  intent: Intent,
  reason: DeliveryFailure,
  now: number,
  adapter?: ChannelMessageAdapter,
): void {
  failRest(intent, reason);
  conclude(intent, now, adapter);
}

/** Accepts a unit that is in doubt. Returns whether it was. */
export function confirmUnit(
  intent: Intent,
  unit: IntentUnit,
  platformMessageId: string | undefined,
  now: number,
): boolean {
  const { progress } = intent;
  const outcome = progress.outcomes[unit.index];
  if (outcome?.failure && outcome.inDoubt) {
    const parts = partsOf(unit, { platformMessageId });
    if (progress.repeated?.includes(unit.index)) {
      for (const part of parts) part.possibleDuplicate = true;
    }
    progress.outcomes[unit.index] = { parts };
    progress.sentAt = now;
    return true;
  }
  // A call in flight brings its own, fuller receipt.
  if (outcome || intent.status !== "unknown_after_send" || nextUnit(intent) !== unit) return false;
  acceptUnit(intent, unit, { platformMessageId }, now);
  return true;
}

/** A unit's outcome has changed after the intent left its lane. It goes back in, or ends anew. */
export function carryOn(intent: Intent, now: number, adapter?: ChannelMessageAdapter): void {
  if (isUnderWay(intent)) return;
  if (nextUnit(intent) !== undefined && intent.status === "unknown_after_send") {
    intent.status = "pending";
    intent.queued = true;
  } else {
    // Units are left only if the message was discarded, and those must not count as sent.
    cancel(intent, DISCARDED, now, adapter);
  }
}

// The obstacle is about to be overwritten, and the timeline must still say what it was.
function note(intent: Intent, action: Decision["action"], at: number): void {
  const { progress } = intent;
  const decision = { at, action, over: obstacle(intent)?.failure.message };
  progress.decisions = [...(progress.decisions ?? []), decision].slice(-DECISIONS_KEPT);
}

function wrongState(intent: Intent, rule: string): SendwellError {
  const status = isHeld(intent) ? "held" : intent.status;
  return new SendwellError("wrong_state", `Message ${intent.id} is ${status}. ${rule}.`);
}
