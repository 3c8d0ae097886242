import type { DeliveryFailure } from "@sendwell/core";
import { isConflict, type LaneStep } from "@sendwell/core/runtime";
import { type Intent, type IntentUnit, nextUnit, sendIdOf } from "../intent/intent.ts";
import {
  backToLane,
  cancellation,
  conclude,
  EXPIRED,
  noteFailure,
  raiseDoubt,
} from "../intent/transitions.ts";
import { needsPreparing, unitFacts } from "../policy/unit-facts.ts";
import { attempt, moveNow, paceAndAttempt, pacedCall, waitInSlot } from "./attempt.ts";
import { WHOLE_ACCOUNT } from "./holds.ts";
import type { Job } from "./job.ts";
import { giveUp, onFailure } from "./on-failure.ts";
import { reconcile } from "./reconcile.ts";

const INTERRUPTED: DeliveryFailure = {
  kind: "unknown",
  certainty: "maybe_sent",
  scope: "message",
  message: "The process ended while the platform was being called",
};

/** The failure of a message whose caller aborted it. */
export const ABORTED: DeliveryFailure = cancellation("It was cancelled");

/** What delivery needs from the queue that it runs in. */
export interface DeliveryHost {
  isCancelled(intentId: string): boolean;
  /** The intent has been stored with its outcome. */
  concluded(intent: Intent): void;
}

/**
 * Takes an intent as far as it can go now. Waiting is the same as restarting: all state is in the
 * row. `booked` says that this process stored the `sending` that the row shows.
 */
export async function deliver(job: Job, host: DeliveryHost, booked = false): Promise<LaneStep> {
  try {
    return await workThrough(job, host, booked);
  } catch (error) {
    const rebased = isConflict(error) && (await job.rebased());
    if (!rebased) throw error;
    return deliver(rebased, host);
  }
}

async function workThrough(job: Job, host: DeliveryHost, booked: boolean): Promise<LaneStep> {
  const { intent, sender } = job;
  let unit = nextUnit(intent);
  if (booked && host.isCancelled(intent.id)) intent.progress.attempt--;
  else if (unit && booked) await attempt(job, unit, "send");
  else if (unit && intent.status === "sending") doubtInterruptedCall(job, unit);

  for (unit = nextUnit(intent); unit; unit = nextUnit(intent)) {
    const cancelled = host.isCancelled(intent.id) && !intent.progress.current.doubt;
    if (cancelled) giveUp(job, unit, ABORTED);
    const parkUntil = cancelled ? undefined : await advance(job, unit);
    if (parkUntil === undefined) continue;
    await job.save();
    return { parkUntil };
  }
  conclude(intent, job.now, sender.adapter);
  job.changed();
  await job.save();
  return { announce: () => host.concluded(intent) };
}

function doubtInterruptedCall(job: Job, unit: IntentUnit): void {
  const { intent, now } = job;
  const { current } = intent.progress;
  const { deadlineMs, settleMs, confirmWithinMs } = unitFacts(job.sender.account, intent, unit);
  const deadline = (current.startedAt ?? now) + deadlineMs;
  // Where the last holder may only be frozen, its call lives on until its deadline.
  const abandonedAt = job.session.exclusive ? Math.min(now, deadline) : deadline;
  noteFailure(intent, unit, INTERRUPTED, now);
  raiseDoubt(intent, abandonedAt + settleMs);
  backToLane(intent);
  current.nextAttemptAt = Math.max(abandonedAt, now + confirmWithinMs);
  job.changed();
}

/** Makes one move. Returns a time if the lane should wait until then. */
async function advance(job: Job, unit: IntentUnit): Promise<number | undefined> {
  const { intent, sender } = job;
  const { current, expiresAt } = intent.progress;
  if (!job.holdsLane) return job.now;
  if (current.doubt && (await acceptIfConfirmed(job, unit))) return undefined;
  const { now } = job;
  const move = moveNow(job, unit);
  const blockedUntil = sender.blockedUntil(job.message.target.id);
  const untilExpiry = (time: number): number =>
    now < expiresAt ? Math.min(time, expiresAt) : time;

  const confirmedBy = current.doubt ? endOfConfirmationWait(job, unit) : now;
  if (confirmedBy > now) return confirmedBy;
  if (move === "wait") return untilExpiry(current.nextAttemptAt ?? now);
  if (move === "expire") {
    giveUp(job, unit, EXPIRED);
  } else if (move === "hold" || (now >= expiresAt && blockedUntil > now)) {
    giveUp(job, unit, current.failure ?? INTERRUPTED);
  } else if (blockedUntil > now) {
    if (blockedUntil !== sender.holds.waitUntil(WHOLE_ACCOUNT)) return untilExpiry(blockedUntil);
    await waitInSlot(job, untilExpiry(blockedUntil));
  } else if (move === "reconcile") {
    await job.save();
    await reconcile(job, unit);
  } else if (needsPreparing(sender.adapter, intent, unit, now)) {
    await job.save();
    await prepare(job, unit);
  } else {
    const freeAt = sender.pacer.freeAt(pacedCall(job, unit), "conversation");
    if (freeAt > now) return untilExpiry(freeAt);
    await paceAndAttempt(job, unit, move);
  }
  return undefined;
}

// No confirmation arrives while the bot is down, so a wait that ran out then begins again.
function endOfConfirmationWait({ sender, intent, now }: Job, unit: IntentUnit): number {
  const { confirmWithinMs } = unitFacts(sender.account, intent, unit);
  if (confirmWithinMs === 0) return 0;
  sender.listeningSince ??= now;
  return sender.listeningSince + confirmWithinMs;
}

async function acceptIfConfirmed(job: Job, unit: IntentUnit): Promise<boolean> {
  const confirmed = await job.sender.record.confirmation(sendIdOf(job.intent.id, unit));
  if (confirmed) job.accept(unit, confirmed);
  return confirmed !== undefined;
}

async function prepare(job: Job, unit: IntentUnit): Promise<void> {
  const { sender, intent } = job;
  try {
    const preparation = await job.call(unit, (ctx) => sender.adapter.send.prepare?.(ctx, unit));
    const isStale = (preparation?.validUntil ?? Number.POSITIVE_INFINITY) <= job.now;
    if (isStale) throw new Error("prepare returned a validUntil that has passed");
    intent.progress.current.preparation = preparation ?? {};
    job.changed();
  } catch (error) {
    // Preparing shows nothing, so however it fails, nothing was sent.
    await onFailure(job, unit, { ...sender.account.classify(error), certainty: "not_sent" });
  }
}
