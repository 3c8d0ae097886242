import type { DeliveryFailure, MessageSendContext, ReconcileResult } from "@sendwell/core";
import type { Doubt, IntentUnit } from "../intent/intent.ts";
import { backToLane } from "../intent/transitions.ts";
import { MAX_ANSWERED_FAILURES } from "../policy/failure-policy.ts";
import type { Job } from "./job.ts";
import { backOff, giveUp, waitAsTold } from "./on-failure.ts";
import type { Sender } from "./sender.ts";

/** Asks the platform for a unit, and refuses a match that another receipt holds. */
export async function lookFor(
  sender: Sender,
  ctx: MessageSendContext,
  unit: IntentUnit,
): Promise<ReconcileResult> {
  const result = await sender.adapter.send.reconcileUnknownSend?.(ctx, unit);
  if (result?.status !== "sent") return result ?? { status: "unresolved" };
  for (const { platformMessageId } of [result.receipt ?? []].flat()) {
    if (platformMessageId && (await ctx.isClaimed(platformMessageId)))
      return { status: "unresolved" };
  }
  return result;
}

/** One reconciliation of the unit in doubt. */
export async function reconcile(job: Job, unit: IntentUnit): Promise<void> {
  const { intent, sender } = job;
  const { current, expiresAt } = intent.progress;
  const doubt = current.doubt as Doubt;
  const askedAt = job.now;
  let result: ReconcileResult = { status: "unresolved" };
  let failure: DeliveryFailure | undefined;
  try {
    result = await job.call(unit, (ctx) => lookFor(sender, ctx, unit));
  } catch (error) {
    failure = sender.account.classify(error);
  }
  if (result.status === "sent") return job.accept(unit, result.receipt);

  job.changed();
  const settled = askedAt >= doubt.settledAt;
  if (result.status === "not_sent" && settled) {
    current.doubt = undefined;
    backToLane(intent);
    const spent = doubt.refused || (current.answered ?? 0) >= MAX_ANSWERED_FAILURES;
    if (spent && current.failure) giveUp(job, unit, { ...current.failure, certainty: "not_sent" });
    return;
  }

  // A platform that cannot be asked has not said "unresolved".
  const couldNotAsk = failure?.unreachable || failure?.kind === "rate_limit" || !job.holdsLane;
  if (settled && (!couldNotAsk || askedAt >= expiresAt)) doubt.checks++;
  current.setbacks = (current.setbacks ?? 0) + 1;
  if (failure?.kind === "rate_limit") return waitAsTold(job, failure);
  if (failure?.kind === "auth")
    await sender.refreshCredential().catch(sender.runtime.events.report);
  backOff(job, failure);
  if (!settled) current.nextAttemptAt = Math.min(current.nextAttemptAt ?? 0, doubt.settledAt);
}
