import { attachmentKind, commandOf } from "@sendwell/adapter-kit";
import type { InboundMessageEvent, MessageContent } from "sendwell/channel-outbound";
import { fingerprintOf } from "./echoes.ts";
import { handleOf } from "./names.ts";

/** One row of Messages' database, as imsg gives it. */
export interface Row {
  id: number;
  guid: string;
  chat_guid: string;
  chat_identifier: string;
  chat_name?: string;
  is_group: boolean;
  sender?: string;
  sender_name?: string;
  is_from_me: boolean;
  /** The number or address of ours that the message went through. */
  destination_caller_id?: string;
  text?: string;
  created_at: string;
  /** Often just the message before, so it does not make a reply. */
  reply_to_guid?: string;
  thread_originator_guid?: string;
  attachments?: {
    original_path: string;
    transfer_name?: string;
    mime_type?: string;
    total_bytes?: number;
  }[];
  is_reaction?: boolean;
  is_reaction_add?: boolean;
  reaction_emoji?: string;
  reacted_to_guid?: string;
}

/** A message or a tapback. Rows without content, such as a group's new name, are neither. */
export function toEvent(
  row: Row,
  mayBeOurs: boolean,
  mention: RegExp | undefined,
): InboundMessageEvent | undefined {
  const text = (row.text ?? "").replace(/^\ufffd+|\ufffc/g, "").trim();
  const { attachments = [], reaction_emoji: emoji, reacted_to_guid: messageId } = row;
  const reaction =
    emoji && messageId ? { emoji, messageId, removed: row.is_reaction_add === false } : undefined;
  if (row.is_reaction ? !reaction : text === "" && attachments.length === 0) return undefined;

  const senderId = handleOf(row.sender ?? "");
  const replyToId = row.thread_originator_guid;
  const message: MessageContent = {
    id: row.guid,
    target: row.is_group
      ? { kind: "group", id: row.chat_guid, label: row.chat_name || undefined }
      : { kind: "direct", id: handleOf(row.chat_identifier) },
    // What the owner types in a chat with themselves is heard through its incoming copy.
    sender: { id: senderId, name: row.sender_name, isSelf: row.is_from_me },
    body: reaction ? undefined : { text },
    command: commandOf(text),
    attachments: attachments.map((file) => ({
      id: file.original_path,
      kind: attachmentKind(file.mime_type),
      filename: file.transfer_name,
      mimeType: file.mime_type,
      size: file.total_bytes,
    })),
    relation: replyToId ? { kind: "reply", replyToId } : undefined,
    reaction,
    timestamp: Date.parse(row.created_at),
    raw: row,
  };
  return {
    type: "message",
    message,
    key: row.guid,
    addressed: mention?.test(text),
    echoFingerprint: mayBeOurs ? fingerprintOf(row.text ?? "", reaction?.emoji) : undefined,
  };
}
