import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

const VERDICTS: Readonly<Record<string, FailureVerdict>> = {
  // Each person has relays of their own, so one relay's limit holds up only that conversation.
  "rate-limited": { kind: "rate_limit", scope: "conversation" },
  "auth-required": { kind: "permission" },
  blocked: { kind: "permission" },
  restricted: { kind: "permission" },
  mute: { kind: "permission" },
  invalid: { kind: "invalid_payload" },
  pow: { kind: "invalid_payload" },
};

/** What the reason in a relay's `OK` or `CLOSED` means. */
export function refusal(url: string, reason: string): DeliveryError {
  const prefix = reason.split(":")[0] ?? "";
  const known = Object.hasOwn(VERDICTS, prefix) ? VERDICTS[prefix] : undefined;
  return new DeliveryError(`${url} said "${reason}"`, known ?? { kind: "transient" });
}

/** No connection was made, so nothing was sent. */
export function notReached(url: string, error: unknown): DeliveryError {
  if (error instanceof DeliveryError) return error;
  const verdict: FailureVerdict = { kind: "transient", certainty: "not_sent", unreachable: true };
  return new DeliveryError(`${url} cannot be reached: ${(error as Error).message}`, verdict);
}

/** Whether a relay answered, and said no for good. */
export function isFinal(error: unknown): boolean {
  const kind = error instanceof DeliveryError && error.verdict.kind;
  return kind === "permission" || kind === "invalid_payload";
}

/** One failure for several relays' failures: any doubt first, then whatever leaves hope. */
export function mostHopeful(errors: unknown[]): unknown {
  const isDoubt = (error: unknown): boolean =>
    !(error instanceof DeliveryError) ||
    (error.verdict.kind === "transient" && error.verdict.certainty !== "not_sent");
  return errors.find(isDoubt) ?? errors.find((error) => !isFinal(error)) ?? errors[0];
}
