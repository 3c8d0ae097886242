import { type LiveMessageMode, type MessageReceipt, SendwellError } from "@sendwell/core";

/** Where a live message is in its life. */
export type LiveMessagePhase = "idle" | "previewing" | "finalizing" | "finalized" | "cancelled";

/** A snapshot of a live message. The functions that change it return a new one. */
export interface LiveMessageState {
  phase: LiveMessagePhase;
  mode: LiveMessageMode;
  /** What the platform shows. */
  receipt?: MessageReceipt;
  visibleSince?: number;
  /** Whether the preview may be edited into the final message. */
  canFinalizeInPlace: boolean;
  /** A preview older than this is replaced by a fresh message. */
  staleAfterMs?: number;
}

/** The state of a live message that shows nothing yet. */
export function createLiveMessageState(
  options: Partial<Pick<LiveMessageState, "mode" | "canFinalizeInPlace" | "staleAfterMs">> = {},
): LiveMessageState {
  const { mode = "partial", canFinalizeInPlace = true, staleAfterMs } = options;
  return { phase: "idle", mode, canFinalizeInPlace, staleAfterMs };
}

/** The platform now shows the preview in `receipt`. */
export function markLiveMessagePreviewUpdated(
  state: LiveMessageState,
  receipt: MessageReceipt,
): LiveMessageState {
  requireOpen(state);
  return {
    ...state,
    phase: "previewing",
    receipt,
    visibleSince: state.visibleSince ?? receipt.sentAt,
  };
}

/** The final message has taken over from the preview. */
export function markLiveMessageFinalized(
  state: LiveMessageState,
  receipt: MessageReceipt | undefined,
): LiveMessageState {
  requireOpen(state);
  return { ...state, phase: "finalized", receipt, canFinalizeInPlace: false };
}

/** There will be no final message. A finalized state stays as it is. */
export function markLiveMessageCancelled(state: LiveMessageState): LiveMessageState {
  return state.phase === "finalized"
    ? state
    : { ...state, phase: "cancelled", canFinalizeInPlace: false };
}

/** Whether there is a preview that may become the final message now. */
export function finalizesInPlace(state: LiveMessageState, now: number): boolean {
  const { receipt, canFinalizeInPlace, visibleSince = now, staleAfterMs } = state;
  const isStale = staleAfterMs !== undefined && now - visibleSince >= staleAfterMs;
  return receipt !== undefined && canFinalizeInPlace && !isStale;
}

export function requireOpen(state: LiveMessageState): void {
  if (state.phase !== "finalized" && state.phase !== "cancelled") return;
  throw new SendwellError("wrong_state", `This live message is ${state.phase} already.`);
}
