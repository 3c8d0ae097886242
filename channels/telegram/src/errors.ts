import { GrammyError } from "grammy";
import { classifyHttpStatus, type FailureVerdict } from "sendwell/channel-outbound";

const GONE = /not found|MESSAGE_ID_INVALID|TOPIC_DELETED/;
const NOT_ALLOWED = /can't be (edited|deleted)|rights|_FORBIDDEN|TOPIC_CLOSED/;

/** What Telegram's answer means. An error without an answer is left to the core. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof GrammyError)) return undefined;
  const { error_code: status, description, parameters } = error;
  if (parameters.migrate_to_chat_id) {
    return { kind: "not_found", movedTo: String(parameters.migrate_to_chat_id) };
  }
  // Telegram does not say which limit was hit, and one busy group must not stop every other chat.
  if (status === 429) {
    return { ...classifyHttpStatus(status, parameters.retry_after), scope: "conversation" };
  }
  // An unknown method, as on a server that predates rich messages.
  if (status === 404) return { kind: "invalid_payload" };
  if (status === 400 && GONE.test(description)) return { kind: "not_found" };
  if (status === 400 && NOT_ALLOWED.test(description)) return { kind: "permission" };
  return classifyHttpStatus(status);
}

/** An edit that changes nothing has reached its goal. */
export function ignoreNotModified(error: unknown): void {
  if (error instanceof GrammyError && error.description.includes("message is not modified")) return;
  throw error;
}
