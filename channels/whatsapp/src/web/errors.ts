import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

/** Baileys' errors. `data` holds the code of a query that the server refused. */
interface Boom {
  message?: string;
  data?: unknown;
  output?: { statusCode?: number };
}

export const LOGGED_OUT = 401;

const REFUSALS: Record<number, FailureVerdict> = {
  400: { kind: "invalid_payload" },
  401: { kind: "permission" },
  403: { kind: "permission" },
  404: { kind: "not_found" },
  429: { kind: "rate_limit" },
  // The account may not start chats, and each new try makes that worse.
  463: { kind: "permission" },
  479: { kind: "invalid_payload" },
};

/** The queries of a send, for a group's members or a person's keys, come before its message. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  const { data } = (error ?? {}) as Boom;
  return typeof data === "number" ? REFUSALS[data] : undefined;
}

/** The server's acknowledgement named an error. */
export function refusedAck(code: number): DeliveryError {
  const usual: FailureVerdict = { kind: code >= 500 ? "transient" : "permission" };
  return new DeliveryError(`WhatsApp refused the message with ${code}`, REFUSALS[code] ?? usual);
}

export function closeCodeOf(error: unknown): number | undefined {
  return (error as Boom | undefined)?.output?.statusCode;
}

/** Why a connection closed, and whether to open another. */
export function closeFailure(error: unknown): DeliveryError {
  const code = closeCodeOf(error);
  if (code === LOGGED_OUT) {
    return new DeliveryError("The device was unlinked. Scan a new QR code", { kind: "auth" });
  }
  if (code === 440) {
    // Two connections would throw each other out for ever.
    return new DeliveryError("Another process uses this device", { kind: "conflict", fatal: true });
  }
  const message = `The connection closed with ${code}: ${(error as Boom | undefined)?.message}`;
  return new DeliveryError(message, { kind: code === 403 ? "permission" : "transient" });
}
