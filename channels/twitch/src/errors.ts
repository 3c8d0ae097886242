import { HttpError } from "@sendwell/adapter-kit";
import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

const DUPLICATE_WINDOW_MS = 30_000;

/** Why Twitch dropped a message that it answered with 200. */
export interface DropReason {
  code: string;
  message: string;
}

/** The error for `is_sent: false`. */
export function dropped({ code, message }: DropReason): DeliveryError {
  return new DeliveryError(
    `Twitch did not send it: ${message} (${code})`,
    verdictOn(code, message),
  );
}

// Twitch publishes no list of these codes and changes them, so they are matched loosely.
function verdictOn(code: string, message: string): FailureVerdict {
  const seconds = /(\d+) (more )?seconds?/.exec(message)?.[1];
  const retryAfterMs = seconds === undefined ? undefined : Number(seconds) * 1000;
  if (/rate_?limit|slow_?mode/.test(code)) {
    return { kind: "rate_limit", scope: "conversation", retryAfterMs };
  }
  // It is a spam filter, which also drops a repeat that was meant.
  if (/duplicate/.test(code)) {
    return { kind: "rate_limit", scope: "conversation", retryAfterMs: DUPLICATE_WINDOW_MS };
  }
  if (/^(automod_held|msg_rejected)$/.test(code)) {
    return { kind: "permission", certainty: "maybe_sent" };
  }
  if (/channel_suspended/.test(code)) return { kind: "not_found" };
  if (/mandatory|blocked_term|r9k|unique/.test(code)) return { kind: "invalid_payload" };
  return { kind: "permission" };
}

/** Adds what Helix says beside its status. Any other error is left to the core. */
export function explained(error: unknown, now: number): unknown {
  if (!(error instanceof HttpError)) return error;
  const { status, headers, message } = error;
  if (status === 400 && message.includes("reply_parent")) {
    return new DeliveryError(message, { kind: "not_found" });
  }
  if (status !== 429) return error;
  // With points left in the API's bucket, the limit is the chat's, which names no wait.
  if (headers.get("ratelimit-remaining") !== "0") {
    return new DeliveryError(message, { kind: "rate_limit", scope: "conversation" });
  }
  const retryAfterMs = Number(headers.get("ratelimit-reset")) * 1000 - now;
  return new DeliveryError(message, {
    kind: "rate_limit",
    retryAfterMs: Math.max(retryAfterMs, 1000),
  });
}
