import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";

/** What LINE's answer means, where the status alone does not say. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  // No wait helps before next month, and replies by token can go on meanwhile.
  if (isRefusal(error, 429, /monthly limit/i)) return { kind: "permission" };
  // A 429 may be about one recipient, who must not hold up the others.
  if (isRefusal(error, 429)) {
    return { ...classifyHttpStatus(429, error.headers.get("retry-after")), scope: "conversation" };
  }
  if (isRefusal(error, 400, /quote ?token/i)) return { kind: "not_found" };
  // These are LINE's words for a user that it does not know, or a group that the account has left.
  if (isRefusal(error, 400, /failed to send messages/i)) return { kind: "not_found" };
  return undefined;
}

/** Whether LINE answered with this status, and in these words. */
export function isRefusal(error: unknown, status: number, words = /^/): error is HttpError {
  return error instanceof HttpError && error.status === status && words.test(error.message);
}
