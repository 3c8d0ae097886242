import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";

/** What Teams' answer means, where the HTTP status alone does not say. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof HttpError)) return undefined;
  // All but one of the limits are a conversation's own.
  if (error.status === 429) {
    return { ...classifyHttpStatus(429, error.headers.get("retry-after")), scope: "conversation" };
  }
  // It lost a race with another change to the conversation, and Teams asks for another try.
  if (error.status === 412) return { kind: "transient", certainty: "not_sent" };
  return undefined;
}

/** Why a stream takes nothing more: its reader `stopped` it, or it is complete or has timed out. */
export function streamEnding(error: unknown): "stopped" | "over" {
  const body =
    error instanceof HttpError
      ? (error.body as { error?: { code?: string; message?: string } } | undefined)
      : undefined;
  if (body?.error?.code !== "ContentStreamNotAllowed") throw error;
  // Teams spells it both "canceled" and "cancelled".
  return /cancel/i.test(body.error.message ?? "") ? "stopped" : "over";
}
