import type { DeliveryFailureKind, FailureVerdict } from "./failure.ts";

const REFUSALS: Readonly<Record<number, DeliveryFailureKind>> = {
  401: "auth",
  402: "permission",
  403: "permission",
  404: "not_found",
  409: "conflict",
  410: "not_found",
  429: "rate_limit",
};

/** What an HTTP status means when the platform's docs add nothing. */
export function classifyHttpStatus(
  status: number,
  retryAfter?: string | number | null,
): FailureVerdict {
  const retryAfterMs = parseRetryAfter(retryAfter);
  if (status === 408 || status === 425) return { kind: "transient", certainty: "not_sent" };
  if (status === 501) return { kind: "invalid_payload" };
  // A gateway can answer 502, 503 or 504 after the platform behind it has acted.
  if (status >= 500) return { kind: "transient", retryAfterMs };
  if (status >= 400) return { kind: REFUSALS[status] ?? "invalid_payload", retryAfterMs };
  return { kind: "unknown" };
}

function parseRetryAfter(header: string | number | null | undefined): number | undefined {
  if (header === undefined || header === null || header === "") return undefined;
  const seconds = Number(header);
  const waitMs = Number.isNaN(seconds) ? Date.parse(String(header)) - Date.now() : seconds * 1000;
  return waitMs >= 0 ? Math.ceil(waitMs) : undefined;
}
