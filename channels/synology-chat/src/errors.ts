import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

/** Starts the message of a failure that a shorter text mends. */
export const TOO_LONG = "Synology Chat error 410";

const INVALID: FailureVerdict = { kind: "invalid_payload" };
const VERDICTS: Readonly<Record<number, FailureVerdict>> = {
  101: INVALID,
  // Chat is stopped or being updated, which can outlast any count of tries.
  102: { kind: "transient", certainty: "not_sent", unreachable: true },
  103: INVALID,
  104: INVALID,
  105: { kind: "permission" },
  // The NAS could not fetch the file, which is often for the moment.
  117: { kind: "transient", certainty: "not_sent" },
  120: INVALID,
  407: { kind: "not_found" },
  409: INVALID,
  410: INVALID,
  411: { kind: "rate_limit", retryAfterMs: 1500 },
  // "No target": there is no such user.
  800: { kind: "not_found" },
};

/**
 * A failure that came inside HTTP 200. Its code is no HTTP status: 404 is a wrong token.
 * `tokenScope` is what that token serves: the bot's every chat, or one channel.
 */
export function refusal(
  { code, errors }: { code: number; errors?: unknown },
  tokenScope: FailureVerdict["scope"],
): DeliveryError {
  const message = `Synology Chat error ${code} ${JSON.stringify(errors) ?? ""}`.trim();
  if (code === 404) return new DeliveryError(message, { kind: "auth", scope: tokenScope });
  return new DeliveryError(message, VERDICTS[code] ?? { kind: "unknown" });
}
