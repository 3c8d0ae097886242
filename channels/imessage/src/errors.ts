import { RpcError } from "@sendwell/adapter-kit";
import type { FailureVerdict } from "sendwell/channel-outbound";

/** An earlier send is unresolved, and imsg starts no other until it is restarted. */
export const LANE_BLOCKED = -32004;

const NOT_NOW: FailureVerdict = { kind: "transient", certainty: "not_sent", unreachable: true };
const BY_CODE: Readonly<Record<number, FailureVerdict>> = {
  [-32000]: NOT_NOW,
  [-32001]: { kind: "transient" },
  [-32002]: NOT_NOW,
  [-32003]: { kind: "transient", certainty: "not_sent" },
  [LANE_BLOCKED]: NOT_NOW,
  [-32600]: { kind: "invalid_payload" },
  [-32601]: { kind: "permission" },
  [-32602]: { kind: "invalid_payload" },
};

/** What an error of imsg means. Its message is generic, and the cause is in its data. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof RpcError)) return undefined;
  const { code, data } = error;
  const { detail, disposition }: { detail?: string; disposition?: string } =
    typeof data === "string" ? { detail: data } : (data ?? {});
  const message = detail ? `${error.message}: ${detail}` : error.message;
  const certainty = disposition === "not_started" ? "not_sent" : "maybe_sent";
  const verdict = BY_CODE[code] ?? { kind: "transient", certainty };
  const isRefusal = verdict.kind === "invalid_payload" || certainty === "not_sent";
  if (isRefusal && /not found|unknown chat/i.test(message)) return { kind: "not_found", message };
  return { ...verdict, message };
}
