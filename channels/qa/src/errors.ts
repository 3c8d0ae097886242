import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";
import { QaError } from "./protocol.ts";

export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof QaError)) return undefined;
  const { retryAfterMs, movedTo } = error.details;
  if (movedTo !== undefined) return { kind: "not_found", movedTo };
  if (error.status === 429) return { kind: "rate_limit", scope: "conversation", retryAfterMs };
  return classifyHttpStatus(error.status);
}

/** An edit that changes nothing has done its job. */
export function ignoreNotModified(error: unknown): void {
  if (!(error instanceof QaError && error.details.notModified)) throw error;
}
