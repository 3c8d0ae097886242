import type { DeliveryFailure, UnitDraft } from "@sendwell/core";
import { backoffMs } from "@sendwell/core/runtime";
import { type IntentUnit, nextUnit, unitsOf } from "../intent/intent.ts";
import {
  backToLane,
  failUnit,
  noteFailure,
  raiseDoubt,
  replaceUnit,
  sendAfresh,
} from "../intent/transitions.ts";
import { countsAgainstUnit, type Reaction, reactTo } from "../policy/failure-policy.ts";
import { unitFacts } from "../policy/unit-facts.ts";
import { scopeOf } from "./holds.ts";
import { intentEvent, type Job } from "./job.ts";

// Bounds an adapter whose fallback is refused in its turn.
const MAX_FALLBACKS_PER_UNIT = 3;
const MIN_RATE_LIMIT_WAIT_MS = 50;

/** Carries out what the failure policy says about a failed call. */
export async function onFailure(
  job: Job,
  unit: IntentUnit,
  failure: DeliveryFailure,
  doubtRule?: "never_repeat",
): Promise<void> {
  const { intent, sender } = job;
  const { current } = intent.progress;
  const facts = unitFacts(sender.account, intent, unit);
  noteFailure(intent, unit, failure, job.now);
  current.setbacks = (current.setbacks ?? 0) + 1;
  if (countsAgainstUnit(failure)) current.answered = (current.answered ?? 0) + 1;
  const reaction = reactTo(failure, {
    operation: unit.operation ?? "send",
    inDoubt: current.doubt !== undefined,
    answered: current.answered ?? 0,
    hasNativeKey: facts.nativeKeyWindowMs > 0,
    hasQuote: unit.payload.replyToId !== undefined && !unit.subject,
    canRefresh: sender.adapter.refreshCredential !== undefined && !current.refreshed,
  });
  current.refreshed = undefined;
  if (reaction === "doubt") raiseDoubt(intent, job.now + facts.settleMs);
  // Without permission it waits for a moderator, who would get each repeat too.
  const neverRepeats = doubtRule === "never_repeat" || failure.kind === "permission";
  if (current.doubt && reaction === "doubt" && neverRepeats) current.doubt.refused = true;
  backToLane(intent);
  job.changed();
  await carryOut(reaction, job, unit, failure);
  if (!intent.progress.outcomes[unit.index]) {
    sender.runtime.events.emit("send.retrying", { ...intentEvent(intent), failure });
  }
}

async function carryOut(
  reaction: Reaction,
  job: Job,
  unit: IntentUnit,
  failure: DeliveryFailure,
): Promise<void> {
  const { intent, sender } = job;
  const { current } = intent.progress;
  const targetId = job.message.target.id;
  switch (reaction) {
    case "doubt":
      return backOff(job, failure, unitFacts(sender.account, intent, unit).confirmWithinMs);
    case "retry":
      return backOff(job, failure);
    case "wait_as_told":
      return waitAsTold(job, failure);
    case "refresh_credential":
      return refreshCredential(job, failure);
    case "pause":
      return pause(job, failure);
    case "follow_move":
      return job.changed(sender.moves.add(targetId, failure.movedTo as string, failure.isAlias));
    case "prepare_again":
      current.preparation = undefined;
      return;
    case "drop_quote":
      return substitute(job, unit, [
        { ...unit, payload: { ...unit.payload, replyToId: undefined, quote: undefined } },
      ]);
    case "fall_back":
      return fallBack(job, unit, failure);
    case "done_already":
      return job.accept(unit, undefined);
    case "give_up":
      // Doubt is sticky: the ladder decides what a unit in doubt ends as.
      if (current.doubt) current.doubt.refused = true;
      else giveUp(job, unit, failure);
  }
}

export function backOff(job: Job, failure?: DeliveryFailure, leastMs = 0): void {
  const { current } = job.intent.progress;
  const waitMs = Math.max(backoffMs(current.setbacks ?? 1), failure?.retryAfterMs ?? 0, leastMs);
  current.nextAttemptAt = job.now + waitMs;
}

export function waitAsTold(job: Job, failure: DeliveryFailure): void {
  const { current } = job.intent.progress;
  const toldMs = failure.retryAfterMs ?? backoffMs((current.setbacks ?? 1) + 2);
  const waitMs = Math.max(MIN_RATE_LIMIT_WAIT_MS, toldMs);
  if (failure.scope === "message") current.nextAttemptAt = job.now + waitMs;
  else job.changed([job.sender.holds.wait(scopeOf(failure, job.message.target.id), waitMs)]);
}

/** Ends a unit without a receipt. A preview that cannot be edited is replaced by a fresh message. */
export function giveUp(job: Job, unit: IntentUnit, failure: DeliveryFailure): void {
  const { intent, sender } = job;
  const { replacesPreview } = intent.body;
  const canDelete = sender.adapter.send.delete !== undefined;
  const goesAfresh = replacesPreview && unit.operation === "edit" && failure.kind !== "cancelled";
  job.changed();
  if (goesAfresh) sendAfresh(intent, unit.index, canDelete);
  else failUnit(intent, unit, failure);
  if (!replacesPreview) return;

  // Where the later units wait with this one, so does the removal of the preview.
  const undone = nextUnit(intent) ? [unit] : unitsOf(intent).slice(unit.index);
  if (goesAfresh ? !canDelete : undone.some(({ subject }) => subject)) {
    const { target } = job.message;
    sender.runtime.events.emit("preview.orphaned", { ...sender.account.names, target });
  }
}

async function refreshCredential(job: Job, refusal: DeliveryFailure): Promise<void> {
  // The refusal is stored first, so that a crash during the refresh leaves no doubt.
  await job.save();
  job.changed();
  try {
    await job.sender.refreshCredential();
    job.intent.progress.current.refreshed = true;
  } catch (error) {
    const failure = job.sender.account.classify(error);
    const mayPass = ["transient", "rate_limit", "unknown"].includes(failure.kind);
    if (mayPass) backOff(job, failure);
    else pause(job, { ...refusal, message: failure.message });
  }
}

function pause(job: Job, failure: DeliveryFailure): void {
  const { holds, runtime, account } = job.sender;
  const targetId = job.message.target.id;
  if (holds.pauseOf(targetId)) return;
  job.changed([holds.pause(scopeOf(failure, targetId), failure)]);
  runtime.events.emit("account.paused", { ...account.names, failure });
}

function fallBack(job: Job, unit: IntentUnit, failure: DeliveryFailure): void {
  const { adapter, runtime } = job.sender;
  let simpler: UnitDraft[] | undefined;
  try {
    const mayTry = (unit.fallbacks ?? 0) < MAX_FALLBACKS_PER_UNIT;
    simpler = mayTry ? adapter.render?.fallback?.(unit, failure) : undefined;
  } catch (error) {
    runtime.events.report(error);
  }
  // One message cannot be edited into several.
  if (!simpler?.length || (unit.subject && simpler.length > 1)) giveUp(job, unit, failure);
  else substitute(job, unit, simpler);
}

function substitute(job: Job, unit: IntentUnit, drafts: UnitDraft[]): void {
  const { operation, subject, fallbacks = 0 } = unit;
  const standIns = drafts.map((draft) => ({
    ...draft,
    operation,
    subject,
    fallbacks: fallbacks + 1,
  }));
  replaceUnit(job.intent, unit.index, standIns);
}
