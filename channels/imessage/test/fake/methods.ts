import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Ledger, RpcRefusal } from "@sendwell/testing";
import type { ChatDb } from "./chat-db.ts";

/** The parameters of imsg's methods. */
export interface Params {
  to?: string;
  chat_guid?: string;
  chat_identifier?: string;
  text?: string;
  file?: string;
  transport?: string;
  reply_to?: string;
  attempt_id?: string;
  message_id?: string;
  reaction?: string;
  emoji?: string;
  remove?: boolean;
  typing?: boolean;
  guid?: string;
  since_rowid?: number;
  limit?: number;
  start?: string;
  end?: string;
  chat_id?: number;
}

const CHAT = "chat_id chat_identifier chat_guid";
const SEND = `${CHAT} to text file text_formatting service transport region allow_sms_fallback reply_to`;
/** The keys that each method takes. Current builds refuse any other. */
export const KEYS: Record<string, string> = {
  status: "",
  send: SEND,
  typing: `${CHAT} to typing service`,
  "message.send_status": "guid",
  "chats.list": "limit unread_only",
  "messages.history": "chat_id limit participants start end attachments",
  "messages.after": "since_rowid chat_id limit attachments include_reactions",
  "watch.subscribe": "since_rowid chat_id start end attachments include_reactions debounce_ms",
  "send.tracked": `${SEND} attempt_id`,
  "message.edit": `${CHAT} message_id text`,
  "message.unsend": `${CHAT} message_id`,
  tapback: `${CHAT} message_id reaction emoji remove`,
};
export const BRIDGE_METHODS = ["send.tracked", "message.edit", "message.unsend", "tapback"];
export const NEW_METHODS = ["status", "send.tracked", "message.send_status", "messages.after"];

export const invalid = (detail: string) => new RpcRefusal(-32602, "Invalid params", detail);

export function undelivered(code: number, disposition: string, detail: string): RpcRefusal {
  const data = { retry_safe: disposition === "not_started", disposition, detail };
  return new RpcRefusal(code, "Delivery failed", data);
}

/** Carries out a method that people can see. */
export function mutate(
  { ledger, db, chats }: { ledger: Ledger; db: ChatDb; chats: Set<string> },
  method: string,
  params: Params,
  conversationId: string,
): object {
  const { text = "", file, transport, attempt_id: id, reply_to: replyToId } = params;
  if (params.message_id) {
    const subject = ledger.find(params.message_id, conversationId);
    if (!subject) throw undelivered(-32603, "not_started", "Message not found");
    if (method === "message.edit") ledger.edit(subject, { text });
    else if (method === "message.unsend") ledger.delete(subject);
    else ledger.react(subject, params.reaction ?? params.emoji ?? "", params.remove);
    return { ok: true };
  }
  if (text === "" && !file) throw invalid("text or file is required");
  if (id && file) throw invalid("send.tracked supports exactly one text message");
  if (id && ledger.find(id)) {
    throw undelivered(-32603, "not_started", "attempt_id already identifies a message");
  }
  if (transport === "bridge" && !chats.has(conversationId)) {
    throw invalid("bridge transport requires an existing chat target");
  }
  if (transport === "applescript" && replyToId) throw invalid("reply_to requires bridge transport");
  const media = file ? [{ filename: basename(file), bytes: readFileSync(file) }] : undefined;
  const message = ledger.add({ id, conversationId, text, media, replyToId, raw: params });
  chats.add(conversationId);
  // The echo is out before the answer.
  db.add(message);
  return { ok: true, guid: message.id };
}
