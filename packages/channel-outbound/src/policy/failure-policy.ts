import type { DeliveryFailure, UnitOperation } from "@sendwell/core";

/** How often a platform that answers may fail one unit. */
export const MAX_ANSWERED_FAILURES = 8;

/** What follows a failed call. */
export type Reaction =
  | "doubt"
  | "retry"
  | "wait_as_told"
  | "refresh_credential"
  | "pause"
  | "follow_move"
  | "prepare_again"
  | "drop_quote"
  | "fall_back"
  | "done_already"
  | "give_up";

/** What is known about the unit that failed. */
export interface Situation {
  operation: UnitOperation;
  /** Whether an earlier call may have landed. */
  inDoubt: boolean;
  /** Answered failures, this one included. */
  answered: number;
  hasNativeKey: boolean;
  hasQuote: boolean;
  canRefresh: boolean;
}

export function reactTo(failure: DeliveryFailure, unit: Situation): Reaction {
  if (failure.certainty === "maybe_sent") return "doubt";
  const mayRetry = unit.answered < MAX_ANSWERED_FAILURES;
  if (failure.movedTo && mayRetry) return "follow_move";
  if (failure.prepareAgain) return mayRetry && !unit.inDoubt ? "prepare_again" : "give_up";

  switch (failure.kind) {
    case "transient":
    case "unknown":
      return failure.unreachable || mayRetry ? "retry" : "give_up";
    case "rate_limit":
      return "wait_as_told";
    case "auth":
      if (unit.canRefresh) return "refresh_credential";
      return failure.scope === "message" ? "give_up" : "pause";
    case "invalid_payload":
      return unit.inDoubt ? "give_up" : "fall_back";
    case "not_found":
      if (unit.operation === "delete") return "done_already";
      return unit.hasQuote && !unit.inDoubt ? "drop_quote" : "give_up";
    case "conflict":
      // Keys are globally unique, so only our own earlier call can have used this one.
      return unit.inDoubt && unit.hasNativeKey && unit.operation === "send"
        ? "done_already"
        : "give_up";
    case "permission":
    case "cancelled":
      return "give_up";
  }
}

/** An outage, a rate limit and a credential are not the message's fault, and do not use up its tries. */
export function countsAgainstUnit(failure: DeliveryFailure): boolean {
  if (failure.certainty === "maybe_sent") return true;
  return !failure.unreachable && failure.kind !== "rate_limit" && failure.kind !== "auth";
}
