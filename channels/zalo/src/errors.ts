import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";

/** How Zalo words a failure, under any HTTP status. */
export interface Refusal {
  error_code?: number;
  errorCode?: number;
  description?: string;
}

/** Zalo answered HTTP 200 with `ok: false`. */
export class ZaloError extends Error {
  override readonly name = "ZaloError";
  readonly body: Refusal;

  constructor(body: Refusal) {
    super(`Zalo error ${body.error_code ?? body.errorCode} ${body.description ?? ""}`.trim());
    this.body = body;
  }
}

/** Zalo's own code for a failure, or else the HTTP status. */
export function codeOf(error: unknown): number | undefined {
  return ownCodeOf(error) ?? (error instanceof HttpError ? error.status : undefined);
}

function ownCodeOf(error: unknown): number | undefined {
  if (!(error instanceof ZaloError || error instanceof HttpError)) return undefined;
  const body = error.body as Refusal | null | undefined;
  return body?.error_code ?? body?.errorCode;
}

/** Zalo's codes read as HTTP statuses, but for four. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  const code = codeOf(error);
  if (code === undefined || code >= 600) return undefined;
  // Zalo gave up waiting for its own work, which may yet be done.
  if (code === 408) return { kind: "transient" };
  // Zalo's own 403 is "Internal server error". A bare one is from a gateway in front of it.
  if (code === 403 && ownCodeOf(error) === 403) return { kind: "transient" };
  // An unknown sticker.
  if (code === 425) return { kind: "invalid_payload" };
  const retryAfter = error instanceof HttpError ? error.headers.get("retry-after") : undefined;
  return classifyHttpStatus(code === 426 ? 429 : code, retryAfter);
}
