import { HttpError } from "@sendwell/adapter-kit";
import type { FailureVerdict } from "sendwell/channel-outbound";

/** What Talk's answer means, where the status alone does not say. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (error instanceof HttpError && error.headers.has("x-nextcloud-maintenance-mode")) {
    return { kind: "transient", certainty: "not_sent", unreachable: true };
  }
  if (!hasStatus(error, 401)) return undefined;
  // One room without the bot must not pause the others. Repeating it gets the address throttled.
  return {
    kind: "auth",
    scope: "conversation",
    message: "Talk answered 401. Enable the bot in this room, and check the secret and any login",
  };
}

/** Whether Talk answered with one of these statuses. */
export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof HttpError && statuses.includes(error.status);
}
