import { DeliveryError, type DeliveryFailure, type FailureVerdict } from "./failure.ts";
import { classifyHttpStatus } from "./http-status.ts";

/** The fields that Node and the common HTTP clients put on their errors. */
interface ErrorLike {
  name?: string;
  message?: string;
  code?: unknown;
  syscall?: string;
  erroredSysCall?: string;
  status?: unknown;
  statusCode?: unknown;
  headers?: HeadersLike;
  response?: { status?: unknown; headers?: HeadersLike };
  cause?: unknown;
  error?: unknown;
  original?: unknown;
  errors?: unknown[];
}
type HeadersLike = { get?(name: string): string | null; "retry-after"?: string };

const MAX_CAUSES = 6;
// These end a request before its first byte is written.
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|UNABLE_TO_VERIFY_\w+|\w*CERT\w*)$/;
const BROKE_IN_FLIGHT = /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|E\w+UNREACH|UND_ERR_\w+)$/;

/** Classifies any error. The adapter's verdict wins, and what nobody recognises is maybe sent. */
export function classifyFailure(error: unknown, adapterVerdict?: FailureVerdict): DeliveryFailure {
  const chain = causeChain(error);
  const verdict: FailureVerdict = adapterVerdict ??
    chain.map(recognise).find(Boolean) ?? { kind: "unknown" };
  const isRefusal = verdict.kind !== "transient" && verdict.kind !== "unknown";
  const isAccountWide = verdict.kind === "auth" || verdict.kind === "rate_limit";
  return {
    ...verdict,
    // An adapter that reads a missing header gets NaN, which would make every wait end at once.
    retryAfterMs: Number.isFinite(verdict.retryAfterMs) ? verdict.retryAfterMs : undefined,
    certainty: verdict.certainty ?? (isRefusal ? "not_sent" : "maybe_sent"),
    scope: verdict.scope ?? (isAccountWide ? "account" : "message"),
    message: verdict.message ?? describeError(error),
  };
}

/** An error's message, followed by those of its causes. */
export function describeError(error: unknown): string {
  const messages = causeChain(error).map((link) => link.message || link.code);
  return [...new Set(messages.filter(Boolean))].join(": ") || String(error);
}

function causeChain(error: unknown): ErrorLike[] {
  const chain: ErrorLike[] = [];
  let link = error;
  while (typeof link === "object" && link !== null && chain.length < MAX_CAUSES) {
    const known: ErrorLike = link;
    chain.push(known);
    link = known.cause ?? known.error ?? known.original ?? known.errors?.[0];
  }
  return chain;
}

function recognise(error: ErrorLike): FailureVerdict | undefined {
  if (error instanceof DeliveryError) return error.verdict;
  const code = typeof error.code === "string" ? error.code : "";
  if (NEVER_CONNECTED.test(code) || (error.syscall ?? error.erroredSysCall) === "connect") {
    return { kind: "transient", certainty: "not_sent", unreachable: true };
  }
  if (BROKE_IN_FLIGHT.test(code) || error.name === "TimeoutError") return { kind: "transient" };

  const status = error.response?.status ?? error.statusCode ?? error.status;
  if (typeof status !== "number" || status < 400) return undefined;
  const headers = error.response?.headers ?? error.headers;
  // HTTP clients bring Headers classes of their own, so instanceof would miss them.
  const retryAfter =
    typeof headers?.get === "function" ? headers.get("retry-after") : headers?.["retry-after"];
  return classifyHttpStatus(status, retryAfter);
}
