import type { DeliveryFailure, UnitReceipt } from "@sendwell/core";
import { isConflict, type LaneStep, sleep } from "@sendwell/core/runtime";
import { type Intent, type IntentUnit, nextUnit, sendIdOf } from "../intent/intent.ts";
import {
  backToLane,
  beginAttempt,
  cancellation,
  conclude,
  EXPIRED,
  noteFailure,
  raiseDoubt,
} from "../intent/transitions.ts";
import { type Move, nextMove } from "../policy/next-move.ts";
import { needsPreparing, unitFacts } from "../policy/unit-facts.ts";
import { WHOLE_ACCOUNT } from "./holds.ts";
import { intentEvent, type Job } from "./job.ts";
import { giveUp, onFailure } from "./on-failure.ts";
import type { PacedCall } from "./pacer.ts";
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

/** Whether a new intent can be stored as `sending`, which saves it a commit. If so, it is paced. */
export function bookFirstCall(job: Job): boolean {
  const { sender, intent, message, now } = job;
  const unit = nextUnit(intent);
  if (!unit || now >= intent.progress.expiresAt) return false;
  if (needsPreparing(sender.adapter, intent, unit, now)) return false;
  const call = pacedCall(job, unit);
  const freeAt = Math.max(
    sender.blockedUntil(message.target.id),
    sender.pacer.freeAt(call, "conversation"),
    sender.pacer.freeAt(call, "account"),
  );
  if (freeAt > now || sender.record.beforeCall(message, unit).length > 0) return false;
  sender.pacer.book(call, now, now);
  return true;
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

// What holds up the whole account would hold up the next lane too, so the slot is kept.
async function waitInSlot(job: Job, until: number): Promise<void> {
  const { clock, halted } = job.sender.runtime;
  await job.save();
  await sleep(clock, until - job.now, halted);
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

async function paceAndAttempt(job: Job, unit: IntentUnit, move: Move): Promise<void> {
  const { sender, intent, now } = job;
  const call = pacedCall(job, unit);
  const turnAt = Math.max(now, sender.pacer.freeAt(call, "account"));
  sender.pacer.book(call, turnAt, now);
  if (turnAt > now) {
    await waitInSlot(job, Math.min(turnAt, intent.progress.expiresAt));
    const isStale = needsPreparing(sender.adapter, intent, unit, job.now);
    if (isStale || !isClear(job) || moveNow(job, unit) !== move) return;
  }
  beginAttempt(intent, job.now, move === "replay");
  job.changed(sender.record.beforeCall(job.message, unit));
  await job.save();
  await attempt(job, unit, move);
}

/** Makes the call that the stored `sending` announces. */
async function attempt(job: Job, unit: IntentUnit, move: Move): Promise<void> {
  const { sender, intent } = job;
  const { progress } = intent;
  const { doubt } = progress.current;
  const takeBackReplay = (): void => {
    if (doubt && move === "replay") doubt.replays--;
  };
  // The commit took time, in which the key's window may have closed, or a rate limit begun.
  if (!isClear(job) || (move === "send" && moveNow(job, unit) !== "send")) {
    progress.attempt--;
    takeBackReplay();
    backToLane(intent);
    return job.changed();
  }

  let accepted: UnitReceipt | undefined;
  try {
    accepted = await perform(job, unit);
  } catch (error) {
    const failure = sender.account.classify(error);
    if (failure.certainty === "not_sent") takeBackReplay();
    if (failure.certainty === "not_sent" && failure.kind === "rate_limit") progress.attempt--;
    return onFailure(job, unit, failure);
  }
  job.accept(unit, accepted);
}

function perform(job: Job, unit: IntentUnit): Promise<UnitReceipt | undefined> {
  const { sender, intent } = job;
  const { tracer } = sender.runtime.events;
  const call = () => job.call(unit, (ctx) => sender.perform(ctx, unit));
  if (!tracer) return call();
  const { operation = "send" } = unit;
  return tracer.call({ ...intentEvent(intent), operation, attempt: intent.progress.attempt }, call);
}

function isClear(job: Job): boolean {
  return job.holdsLane && job.sender.blockedUntil(job.message.target.id) <= job.now;
}

function moveNow(job: Job, unit: IntentUnit): Move {
  return nextMove(job.intent.progress, unitFacts(job.sender.account, job.intent, unit), job.now);
}

function pacedCall(job: Job, unit: IntentUnit): PacedCall {
  return { target: job.message.target, operation: unit.operation ?? "send" };
}
