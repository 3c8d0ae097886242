import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";

/** What Google's answer means, where the HTTP status alone does not say. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof HttpError)) return undefined;
  // A space's quota is shared with its other apps, so it is nearly always the one that ran out.
  if (error.status === 429) {
    return { ...classifyHttpStatus(429, error.headers.get("retry-after")), scope: "conversation" };
  }
  // Both are a 409. This one lost a race, and Google asks for another try.
  if (statusOf(error) === "ABORTED") return { kind: "transient" };
  return undefined;
}

/** Google's name for a refusal, such as `NOT_FOUND`. */
export function statusOf(error: unknown): string | undefined {
  if (!(error instanceof HttpError)) return undefined;
  return (error.body as { error?: { status?: string } } | undefined)?.error?.status;
}

/** Whether Google refused a request over what it names. It answers 403 for much that does not exist. */
export function isRefused(error: unknown): boolean {
  return error instanceof HttpError && [400, 403, 404].includes(error.status);
}
