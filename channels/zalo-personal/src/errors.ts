import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

const VERDICTS: Readonly<Record<number, FailureVerdict>> = {
  114: { kind: "invalid_payload" },
  118: { kind: "invalid_payload" },
  122: { kind: "permission" },
  123: { kind: "permission" },
  // People report that it lasts an hour or more, and pressing on risks the account.
  221: { kind: "rate_limit", retryAfterMs: 3_600_000 },
  600: { kind: "auth" },
};
const DISPLACED = [3000, 3003];

/** An error of zca-js. It has a code only if Zalo refused, which it does inside HTTP 200. */
export function isLibraryError(error: unknown): error is Error & { code: number | null } {
  return error instanceof Error && error.name === "ZcaApiError";
}

/** What Zalo's code means. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!isLibraryError(error) || !error.code) return undefined;
  const verdict = VERDICTS[error.code] ?? { kind: "unknown" };
  return { ...verdict, message: `Zalo error ${error.code} ${error.message}` };
}

/** An account has one web connection. Taking it back would start a fight that Zalo punishes. */
export function closedError(code: number): DeliveryError {
  if (!DISPLACED.includes(code)) {
    return new DeliveryError(`Zalo's socket closed with ${code}`, { kind: "transient" });
  }
  return new DeliveryError(
    `Zalo ended this session (${code}). Close Zalo Web and other bots on the account, and restart`,
    { kind: "conflict", fatal: true },
  );
}
