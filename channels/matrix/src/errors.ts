import { HttpError } from "@sendwell/adapter-kit";
import { classifyHttpStatus, DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";
import { asContent } from "./protocol.ts";

/** The error codes that some servers send with a status that says otherwise. */
const BY_CODE: ReadonlyMap<unknown, FailureVerdict> = new Map([
  ["M_UNKNOWN_TOKEN", { kind: "auth" }],
  ["M_USER_DEACTIVATED", { kind: "auth" }],
  ["M_RESOURCE_LIMIT_EXCEEDED", { kind: "permission" }],
  // As a 404, it would mean that the message is gone, and a delete would count as done.
  ["M_UNRECOGNIZED", { kind: "invalid_payload" }],
]);

/** What the server's answer means. Network errors and plain statuses are left to the core. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof HttpError)) return undefined;
  const { errcode, retry_after_ms: exactMs } = asContent(error.body);
  if (errcode !== "M_LIMIT_EXCEEDED") return BY_CODE.get(errcode);
  const verdict = classifyHttpStatus(429, error.headers.get("retry-after"));
  return typeof exactMs === "number" ? { ...verdict, retryAfterMs: exactMs } : verdict;
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof HttpError && asContent(error.body).errcode === code;
}

/** For `catch`: gives `undefined` for an error with this code, and throws any other. */
export function ignoring(code: string): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, code)) throw error;
  };
}

/** For `catch`, on work that shows nothing: however it has failed, no message was sent. */
export function asNotSent(error: unknown): never {
  const isRefusal = error instanceof HttpError && error.status < 500;
  if (isRefusal || error instanceof DeliveryError) throw error;
  const unreachable = error instanceof TypeError && error.cause !== undefined;
  const { message, cause } = error as Error;
  const verdict = { kind: "transient", certainty: "not_sent", unreachable } as const;
  throw Object.assign(new DeliveryError(message, verdict), { cause });
}
