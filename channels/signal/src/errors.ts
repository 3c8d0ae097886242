import { RpcError } from "@sendwell/adapter-kit";
import type { FailureVerdict } from "sendwell/channel-outbound";

/** What became of a send for one recipient. */
interface RecipientResult {
  type: string;
  retryAfterSeconds?: number;
  token?: string;
}

const USER_ERROR = -1;
const INTERNAL_ERROR = -32603;
const DEFAULT_WAIT_SECONDS = 60;
const BY_CODE: Readonly<Record<number, FailureVerdict>> = {
  [-3]: { kind: "transient" },
  [-4]: { kind: "permission" },
  [-5]: { kind: "rate_limit", retryAfterMs: DEFAULT_WAIT_SECONDS * 1000 },
  [-6]: { kind: "auth" },
  [-32600]: { kind: "invalid_payload" },
  [-32601]: { kind: "invalid_payload" },
  [-32602]: { kind: "invalid_payload" },
};

/** What an error of the daemon means. Its catch-all codes are told apart by their words. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof RpcError)) return undefined;
  const { code, message, data } = error;
  const results = (data as { response?: { results?: RecipientResult[] } } | null)?.response
    ?.results;
  if (results?.length) return fromResults(results);
  if (/account does not exist|valid account parameter/.test(message)) return { kind: "auth" };
  if (code === INTERNAL_ERROR) {
    if (message.includes("(AttachmentInvalidException)")) return fromUpload(message);
    if (message.includes("(AuthorizationFailedException)")) return { kind: "auth" };
    return { kind: "transient" };
  }
  if (code !== USER_ERROR) return BY_CODE[code];
  if (/^User is not (a member|allowed)/.test(message)) return { kind: "permission" };
  if (/^Group not found|is not registered|^Could not find/.test(message)) {
    return { kind: "not_found" };
  }
  return { kind: message.startsWith("Failed to send") ? "transient" : "invalid_payload" };
}

/** Our files are always readable, so Signal gave no place to upload one. The words quote it whole. */
function fromUpload(words: string): FailureVerdict {
  const message = words.replace(/data:\S+/, "a file:");
  const isEmpty = words.includes(";base64,: ");
  return { kind: isEmpty ? "invalid_payload" : "transient", certainty: "not_sent", message };
}

/** The daemon fails a send only if it has succeeded for nobody. */
function fromResults(results: RecipientResult[]): FailureVerdict {
  const types = new Set(results.map(({ type }) => type));
  const message = `Signal answered ${[...types].join(", ")}`;
  if (types.has("NETWORK_FAILURE")) return { kind: "transient", message };
  if (types.has("RATE_LIMIT_FAILURE")) {
    const seconds = Math.max(...results.map((result) => result.retryAfterSeconds ?? 0));
    const token = results.find((result) => result.token)?.token;
    const challenge = `. Solve a captcha, and give submitRateLimitChallenge the challenge ${token}`;
    return {
      kind: "rate_limit",
      retryAfterMs: (seconds || DEFAULT_WAIT_SECONDS) * 1000,
      message: token ? message + challenge : message,
    };
  }
  if (types.has("IDENTITY_FAILURE")) {
    return { kind: "permission", message: `${message}. Trust the new safety number in signal-cli` };
  }
  if (types.has("INVALID_PRE_KEY_FAILURE")) {
    return { kind: "transient", certainty: "not_sent", message };
  }
  return { kind: types.has("UNREGISTERED_FAILURE") ? "not_found" : "unknown", message };
}
