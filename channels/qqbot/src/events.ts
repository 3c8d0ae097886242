import { attachmentKind, commandOf } from "@sendwell/adapter-kit";
import type { InboundEvent, MessageAttachment, MessageTarget } from "sendwell/channel-outbound";
import { replyWindow } from "./passive.ts";
import { groupTarget } from "./target.ts";

/** What both transports carry. */
export interface Payload<Data = unknown> {
  op: number;
  s?: number;
  t?: string;
  d: Data;
}

interface Received {
  id: string;
  author: { user_openid?: string; member_openid?: string; username?: string; bot?: boolean };
  group_openid?: string;
  content?: string;
  timestamp: string;
  attachments?: { url: string; content_type?: string; filename?: string; size?: number }[];
}

/** What one dispatch means to the bot. */
export function toEvents({ t: type, d: data }: Payload, now: number): InboundEvent[] {
  if (type !== "C2C_MESSAGE_CREATE" && type !== "GROUP_AT_MESSAGE_CREATE") return [];
  const { id, author, group_openid: group, content, timestamp, attachments } = data as Received;
  const personId = author.member_openid ?? author.user_openid ?? "";
  const target: MessageTarget = group ? groupTarget(group) : { kind: "direct", id: personId };
  const text = content?.trim();
  const sentAt = Date.parse(timestamp) || now;
  return [
    {
      type: "message",
      // QQ passes on only those messages of a group that mention the bot.
      addressed: true,
      state: replyWindow(id, target, sentAt),
      message: {
        id,
        target,
        sender: { id: personId, name: author.username || undefined, isBot: author.bot },
        body: text ? { text } : undefined,
        attachments: attachments?.map(attachmentOf),
        command: commandOf(text),
        timestamp: sentAt,
        raw: data,
      },
    },
  ];
}

function attachmentOf(file: NonNullable<Received["attachments"]>[number]): MessageAttachment {
  const { url, content_type: type = "", filename, size } = file;
  return {
    kind: type === "voice" ? "voice" : attachmentKind(type),
    // Some addresses come without a scheme.
    id: /^https?:/.test(url) ? url : `https://${url.replace(/^\/\//, "")}`,
    mimeType: type.includes("/") ? type : undefined,
    filename,
    size,
  };
}
