import { DiscordAPIError, RateLimitError } from "@discordjs/rest";
import { SocketClosedError } from "@sendwell/adapter-kit/websocket";
import { GatewayCloseCodes as Close, RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import type { FailureVerdict } from "sendwell/channel-outbound";

const TOO_FAST: FailureVerdict = { kind: "rate_limit", scope: "conversation" };

/** The error codes whose meaning differs from that of their HTTP status. */
const BY_CODE: Readonly<Record<string, FailureVerdict>> = {
  [Code.APIResourceOverloaded]: { kind: "transient" },
  [Code.ActionCannotBePerformedDueToSlowmodeRateLimit]: TOO_FAST,
  [Code.ChannelSendRateLimit]: TOO_FAST,
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached]: TOO_FAST,
  [Code.OpeningDirectMessagesTooFast]: TOO_FAST,
  [Code.CannotSendMessagesToThisUser]: { kind: "permission" },
  [Code.InvalidActionOnArchivedThread]: { kind: "permission" },
  [Code.ThreadLocked]: { kind: "permission" },
  // Like a quote that has vanished, one that we may not make is left out.
  [Code.CannotReplyWithoutPermissionToReadMessageHistory]: { kind: "not_found" },
};

// Each new try would use up one of the day's logins, and could not succeed.
const BY_CLOSE_CODE: Readonly<Record<number, FailureVerdict>> = {
  [Close.AuthenticationFailed]: { kind: "auth", fatal: true },
  [Close.InvalidShard]: { kind: "invalid_payload", fatal: true },
  [Close.ShardingRequired]: { kind: "permission", fatal: true },
  [Close.InvalidAPIVersion]: { kind: "invalid_payload", fatal: true },
  [Close.InvalidIntents]: { kind: "invalid_payload", fatal: true },
  // This one passes: the next try reads again which intents the application has.
  [Close.DisallowedIntents]: { kind: "permission" },
};

/** What Discord's answer means. Network errors and plain statuses are left to the core. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (error instanceof RateLimitError) {
    return {
      kind: "rate_limit",
      scope: error.global ? "account" : "conversation",
      retryAfterMs: Math.ceil(error.retryAfter) || undefined,
      message: `Discord limits the rate of ${error.global ? "all calls" : error.route}`,
    };
  }
  if (error instanceof SocketClosedError) return BY_CLOSE_CODE[error.closeCode ?? 0];
  return error instanceof DiscordAPIError ? BY_CODE[error.code] : undefined;
}

/** Whether a channel is gone, or closed to the bot. */
export function isOutOfReach(error: unknown): boolean {
  return error instanceof DiscordAPIError && (error.status === 403 || error.status === 404);
}

export function isUnknownMessage(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code === Code.UnknownMessage;
}

/** Whether the gateway closed in a way that its session does not survive. */
export function endsSession(error: unknown): boolean {
  const code = error instanceof SocketClosedError ? error.closeCode : undefined;
  return code === Close.InvalidSeq || code === Close.SessionTimedOut;
}
