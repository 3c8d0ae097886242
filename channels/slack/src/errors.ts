import type { FailureVerdict } from "sendwell/channel-outbound";

/** What the library's errors hold. Its classes are not imported, so that it loads only on first use. */
interface LibraryError {
  code?: string;
  retryAfter: number;
  data: { error: string; needed?: string };
}

// A limit holds for one method or one channel, so it must not stop every other conversation.
const RATE_LIMIT: FailureVerdict = { kind: "rate_limit", scope: "conversation" };

/** The first pattern that matches an error's code decides. */
const VERDICTS: readonly (readonly [RegExp, FailureVerdict])[] = [
  [/^(rate_?limited|message_limit_exceeded)$/, RATE_LIMIT],
  [/^(invalid_auth|not_authed|token_(expired|revoked)|account_inactive)$/, { kind: "auth" }],
  [/^(accesslimited|two_factor_setup_required)$/, { kind: "auth" }],
  // Slack says that these may come after part of the work was done.
  [/^(internal_error|fatal_error|service_unavailable|request_timeout)$/, { kind: "transient" }],
  [
    /^(org_login_required|team_added_to_org|external_channel_migrating)$/,
    { kind: "transient", certainty: "not_sent" },
  ],
  [/streaming_state|^stopped_by_user$/, { kind: "conflict" }],
  [/_not_found$|^file_(is_)?deleted$/, { kind: "not_found" }],
  [
    /^(missing_scope|no_permission|no_access|not_in_channel|is_(archived|inactive))$/,
    { kind: "permission" },
  ],
  [/_not_(visible|owned_by_app)$|_limit_reached$|blocked_file_type$/, { kind: "permission" }],
  [
    /^(cant|cannot|not_allowed)_|restricted|_(denied|disabled|closed|b?locked)$/,
    { kind: "permission" },
  ],
  [/^(invalid|missing|too_many)_|_too_(long|large|many)$/, { kind: "invalid_payload" }],
  [
    /^(bad_timestamp|not_reactable|attachment_payload_limit_exceeded)$/,
    { kind: "invalid_payload" },
  ],
  [/^(no_text|block_mismatch)$|_not_(allowed|supported)$/, { kind: "invalid_payload" }],
];

/** What Slack's answer means. An error without an answer is left to the core. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  const limited = asLibraryError(error, "rate_limited");
  if (limited) return { ...RATE_LIMIT, retryAfterMs: limited.retryAfter * 1000 };
  const { error: code = "", needed } = asLibraryError(error, "platform")?.data ?? {};
  const verdict = VERDICTS.find(([pattern]) => pattern.test(code))?.[1];
  if (!verdict || code !== "missing_scope") return verdict;
  return { ...verdict, message: `The Slack app lacks the scope ${needed}. Add it and reinstall.` };
}

/** A `catch` handler that gives `undefined` for these answers of Slack's, and throws all else. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (codes.includes(asLibraryError(error, "platform")?.data.error ?? "")) return undefined;
    throw error;
  };
}

function asLibraryError(
  error: unknown,
  kind: "platform" | "rate_limited",
): LibraryError | undefined {
  const known = error as LibraryError | undefined;
  return known?.code === `slack_webapi_${kind}_error` ? known : undefined;
}
