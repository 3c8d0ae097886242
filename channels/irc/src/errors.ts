import type { Line } from "irc-framework";
import { DeliveryError, type FailureVerdict } from "sendwell/channel-outbound";

/** Starts the message of a failure that a shorter line mends. */
export const TOO_LONG = "The line is too long";

const VERDICTS: Readonly<Record<string, FailureVerdict>> = {
  "263": { kind: "rate_limit" },
  "401": { kind: "not_found" },
  "403": { kind: "not_found" },
  "412": { kind: "invalid_payload" },
  "417": { kind: "invalid_payload" },
  "432": { kind: "permission" },
  "433": { kind: "conflict" },
  "437": { kind: "transient", certainty: "not_sent" },
  "439": { kind: "rate_limit", scope: "conversation" },
  "464": { kind: "auth" },
  "707": { kind: "rate_limit", scope: "conversation" },
  "902": { kind: "auth" },
  "904": { kind: "auth" },
  "905": { kind: "auth" },
  UNKNOWN_MSGID: { kind: "not_found" },
};
const ERROR_NUMERIC = /^([45]\d\d|70[57]|71[36])$/;
// These refuse a command without naming its target.
const UNTARGETED = /^(FAIL|263|41[127]|421|461)$/;
const LOGIN_REFUSALS = /^(43[237]|46[45]|90[245])$/;

/** Whether this line refuses a command that was aimed at a name that `isTarget` accepts. */
export function refuses({ command, params }: Line, isTarget: (name: string) => boolean): boolean {
  return UNTARGETED.test(command) || (ERROR_NUMERIC.test(command) && isTarget(params[1] ?? ""));
}

export const refusesLogin = ({ command }: Line): boolean => LOGIN_REFUSALS.test(command);

/** What a refusal means. Servers have many numerics of their own, and nearly all say "not allowed". */
export function refusal({ command, params }: Line): DeliveryError {
  const code = command === "FAIL" ? (params[1] ?? "") : command;
  const said = `${command} ${params.slice(1).join(" ")}`;
  const seconds = /(\d+) seconds/.exec(said)?.[1];
  return new DeliveryError(code === "417" ? `${TOO_LONG}: ${said}` : `The server said ${said}`, {
    ...(VERDICTS[code] ?? { kind: "permission" }),
    retryAfterMs: seconds === undefined ? undefined : Number(seconds) * 1000,
  });
}
