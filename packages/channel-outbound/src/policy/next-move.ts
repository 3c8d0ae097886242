import type { IntentStatus } from "@sendwell/core";
import type { IntentProgress } from "../intent/intent.ts";
import { MAX_ANSWERED_FAILURES } from "./failure-policy.ts";
import type { UnitFacts } from "./unit-facts.ts";

const MAX_UNRESOLVED_CHECKS = 8;
const MAX_REPLAYS = 2;

/** `replay` is a send that may duplicate. */
export type Move = "send" | "replay" | "reconcile" | "wait" | "hold" | "expire";

/** What to do with the current unit. For one in doubt, this is the unknown-send ladder. */
export function nextMove(progress: IntentProgress, facts: UnitFacts, now: number): Move {
  const { doubt, nextAttemptAt = 0, answered = 0 } = progress.current;
  const expired = now >= progress.expiresAt;
  if (expired && !doubt) return "expire";
  if (now < nextAttemptAt) return "wait";
  if (!doubt) return "send";

  const mayCall = !expired && !doubt.refused && answered < MAX_ANSWERED_FAILURES;
  // The repeat has to land inside the window, not only begin there.
  const marginMs = Math.min(facts.deadlineMs, facts.nativeKeyWindowMs / 2);
  const keyHolds =
    facts.nativeKeyWindowMs > 0 && now + marginMs < doubt.since + facts.nativeKeyWindowMs;
  if (mayCall && (facts.repeatable || keyHolds)) return "send";
  if (facts.canReconcile && doubt.checks < MAX_UNRESOLVED_CHECKS) return "reconcile";
  if (mayCall && facts.atLeastOnce && doubt.replays < MAX_REPLAYS) return "replay";
  return "hold";
}

/** What recovery does with an intent that it finds. */
export type DurableSendRecoveryState = "send" | "resolve_unknown" | "run_hooks" | "finished";

/** Says what an intent's status calls for after a restart. A call that was under way is in doubt. */
export function classifyDurableSendRecoveryState(intent: {
  status: IntentStatus;
}): DurableSendRecoveryState {
  switch (intent.status) {
    case "pending":
      return "send";
    case "sending":
    case "unknown_after_send":
      return "resolve_unknown";
    case "committing":
      return "run_hooks";
    case "sent":
    case "failed":
    case "cancelled":
      return "finished";
  }
}
