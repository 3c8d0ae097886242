import { HttpError } from "@sendwell/adapter-kit";
import type { FailureVerdict } from "sendwell/channel-outbound";

/** An error of the Graph API, in an answer or in a `failed` status. */
export interface GraphError {
  code: number;
  message?: string;
  title?: string;
  error_data?: { details?: string };
}

const PAIR_WAIT_MS = 6000;
const SPAM_WAIT_MS = 600_000;
const VERDICTS: [FailureVerdict, number[]][] = [
  [{ kind: "transient" }, [1, 2, 131000, 131016]],
  // The account is in maintenance.
  [{ kind: "transient", certainty: "not_sent", unreachable: true }, [131057]],
  [{ kind: "rate_limit" }, [4, 80007, 130429]],
  [{ kind: "rate_limit", retryAfterMs: SPAM_WAIT_MS }, [131048]],
  [{ kind: "rate_limit", scope: "conversation", retryAfterMs: PAIR_WAIT_MS }, [131056]],
  [{ kind: "auth" }, [0, 190]],
  [{ kind: "permission" }, [3, 10, 368, 131005, 131030, 131031, 131042, 131047, 131049, 131050]],
  [{ kind: "not_found" }, [33, 131026, 132001]],
  [{ kind: "invalid_payload" }, [100, 131008, 131009, 131051, 131053, 132000]],
];

/** The code decides, since throttling can come as HTTP 400. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  const body = error instanceof HttpError ? (error.body as { error?: GraphError }) : undefined;
  return body?.error && verdictOf(body.error);
}

/** What a `failed` status means. */
export function rejectionOf(error: GraphError = { code: -1, title: "failed" }): FailureVerdict {
  return verdictOf(error) ?? { kind: "unknown", message: describe(error) };
}

function verdictOf(error: GraphError): FailureVerdict | undefined {
  const { code } = error;
  const verdict: FailureVerdict | undefined =
    code >= 200 && code < 300
      ? { kind: "permission" }
      : VERDICTS.find(([, codes]) => codes.includes(code))?.[0];
  return verdict && { ...verdict, message: describe(error) };
}

function describe({ code, message, title, error_data: data }: GraphError): string {
  return `WhatsApp answered ${code}: ${data?.details ?? message ?? title}`;
}
