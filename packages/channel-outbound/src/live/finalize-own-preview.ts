import type { MessageReceipt } from "@sendwell/core";
import {
  finalizesInPlace,
  type LiveMessageState,
  markLiveMessageFinalized,
  requireOpen,
} from "./state.ts";

/** A preview that the caller runs itself. */
export interface FinalizableLivePreview<Payload> {
  state: LiveMessageState;
  payload: Payload;
  /** Whether this payload can be shown by an edit. Default: yes. */
  canEdit?(payload: Payload): boolean;
  edit(preview: MessageReceipt, payload: Payload): Promise<MessageReceipt>;
  send(payload: Payload): Promise<MessageReceipt>;
  remove(preview: MessageReceipt): Promise<unknown>;
  /** Default: the real time. */
  now?: number;
}

/** How a preview became a final message. */
export interface FinalizedLivePreview {
  kind: "edited" | "sent";
  state: LiveMessageState;
  /** A preview that could not be removed, and so is still visible. */
  leftover?: MessageReceipt;
}

/**
 * Edits the caller's preview into the final message or, where that is not allowed or fails, sends
 * the message and only then removes the preview. It is as durable as the callbacks are.
 */
export async function deliverFinalizableLivePreviewAdapter<Payload>(
  preview: FinalizableLivePreview<Payload>,
): Promise<FinalizedLivePreview> {
  const { state, payload, now = Date.now() } = preview;
  const shown = state.receipt;
  requireOpen(state);
  if (shown && finalizesInPlace(state, now) && (preview.canEdit?.(payload) ?? true)) {
    const edited = await preview.edit(shown, payload).catch(() => undefined);
    if (edited) return { kind: "edited", state: markLiveMessageFinalized(state, edited) };
  }
  const finalized = markLiveMessageFinalized(state, await preview.send(payload));
  const leftover =
    shown &&
    (await preview.remove(shown).then(
      () => undefined,
      () => shown,
    ));
  return { kind: "sent", state: finalized, leftover };
}
