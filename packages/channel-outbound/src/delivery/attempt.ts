import type { UnitReceipt } from "@sendwell/core";
import { sleep } from "@sendwell/core/runtime";
import { type IntentUnit, nextUnit } from "../intent/intent.ts";
import { backToLane, beginAttempt } from "../intent/transitions.ts";
import { type Move, nextMove } from "../policy/next-move.ts";
import { needsPreparing, unitFacts } from "../policy/unit-facts.ts";
import { intentEvent, type Job } from "./job.ts";
import { onFailure } from "./on-failure.ts";
import type { PacedCall } from "./pacer.ts";
import { checkReceipt, NotAReceipt } from "./unit-receipt.ts";

// One visible operation: its pacing, the `sending` that announces it, and the call.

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

/** Waits for the account's turn, stores `sending`, and calls, unless the wait has changed the move. */
export async function paceAndAttempt(job: Job, unit: IntentUnit, move: Move): Promise<void> {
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
export async function attempt(job: Job, unit: IntentUnit, move: Move): Promise<void> {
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
    accepted = checkReceipt("send", await perform(job, unit));
  } catch (error) {
    if (error instanceof NotAReceipt) return onFailure(job, unit, error.failure, "never_repeat");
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

export function moveNow(job: Job, unit: IntentUnit): Move {
  return nextMove(job.intent.progress, unitFacts(job.sender.account, job.intent, unit), job.now);
}

export function pacedCall(job: Job, unit: IntentUnit): PacedCall {
  return { target: job.message.target, operation: unit.operation ?? "send" };
}

// What holds up the whole account would hold up the next lane too, so the slot is kept.
export async function waitInSlot(job: Job, until: number): Promise<void> {
  const { clock, halted } = job.sender.runtime;
  await job.save();
  await sleep(clock, until - job.now, halted);
}
