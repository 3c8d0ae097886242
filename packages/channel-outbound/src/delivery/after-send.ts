import { backoffMs, type LaneStep } from "@sendwell/core/runtime";
import { acceptedParts, obstacle, receiptOf } from "../intent/result.ts";
import { conclude } from "../intent/transitions.ts";
import { intentEvent, type Job } from "./job.ts";

const MAX_HOOK_TRIES = 5;

/** Runs the adapter's hooks for a stored receipt. Whatever they do, nothing is sent again. */
export async function runAfterSendHooks(job: Job): Promise<LaneStep> {
  const { intent, sender } = job;
  const { account, adapter, runtime } = sender;
  const { current, expiresAt } = intent.progress;
  // Connecting ends this wait. Without it, a restart would spend every try before the login.
  if (account.connection.status !== "up" && job.now < expiresAt) return { parkUntil: expiresAt };
  if (job.now < (current.nextAttemptAt ?? 0)) return { parkUntil: current.nextAttemptAt };

  job.changed();
  try {
    await account.call(account.deadlineMs, async (call) => {
      const ctx = sender.messageContext(call, job.message);
      for (const part of acceptedParts(intent)) await adapter.send.afterSendSuccess?.(ctx, part);
      if (!obstacle(intent)) await adapter.send.afterCommit?.(ctx, receiptOf(intent));
    });
  } catch (error) {
    if (runtime.halted.aborted) return { reload: true };
    current.setbacks = (current.setbacks ?? 0) + 1;
    if (current.setbacks < MAX_HOOK_TRIES) {
      current.nextAttemptAt = job.now + backoffMs(current.setbacks);
      await job.save();
      return { parkUntil: current.nextAttemptAt };
    }
    runtime.events.emit("send.hook_failed", {
      ...intentEvent(intent),
      reason: runtime.describe(error),
    });
  }
  conclude(intent, job.now);
  await job.save();
  return {};
}
