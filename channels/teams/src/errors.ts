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

/** A stream takes nothing more once it is complete, has timed out, or was stopped by its reader. */
export function falseIfStreamOver(error: unknown): false {
  const body =
    error instanceof HttpError ? (error.body as { error?: { code?: string } }) : undefined;
  if (body?.error?.code === "ContentStreamNotAllowed") return false;
  throw error;
}
