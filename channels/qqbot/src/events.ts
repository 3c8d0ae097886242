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
  mentions?: { id?: string; member_openid?: string; is_you?: boolean }[];
  message_scene?: { ext?: string[] };
  attachments?: { url: string; content_type?: string; filename?: string; size?: number }[];
}

// The last comes in place of the second once the bot may read all of a group's messages.
const MESSAGE_TYPES = ["C2C_MESSAGE_CREATE", "GROUP_AT_MESSAGE_CREATE", "GROUP_MESSAGE_CREATE"];
const FACE = /<faceType=\d+,faceId="[^"]*",ext="([^"]*)">/g;

/** What one dispatch means to the bot. */
export function toEvents({ t: type = "", d: data }: Payload, now: number): InboundEvent[] {
  if (!MESSAGE_TYPES.includes(type)) return [];
  const received = data as Received;
  const { id, author, group_openid: group, timestamp, attachments, mentions } = received;
  const personId = (group ? author.member_openid : author.user_openid) ?? "";
  const target: MessageTarget = group ? groupTarget(group) : { kind: "direct", id: personId };
  const text = textOf(received);
  const sentAt = Date.parse(timestamp) || now;
  return [
    {
      type: "message",
      addressed: type !== "GROUP_MESSAGE_CREATE" || mentions?.some((one) => one.is_you),
      state: replyWindow(id, target, sentAt),
      message: {
        id,
        target,
        sender: { id: personId, name: author.username || undefined, isBot: author.bot },
        body: text ? { text } : undefined,
        attachments: attachments?.map(attachmentOf),
        command: commandOf(text),
        timestamp: sentAt,
        raw: withoutToken(received),
      },
    },
  ];
}

/** The words, without a leading mention of the bot, and with QQ's own emoji by name. */
function textOf({ content = "", mentions = [] }: Received): string {
  const ours = mentions.flatMap((one) => (one.is_you ? [one.id, one.member_openid] : []));
  return content
    .replace(/^\s*<@!?(\w+)>/, (mention, id) => (ours.includes(id) ? "" : mention))
    .replace(FACE, (_face, details) => `[${faceName(details) || "emoji"}]`)
    .trim();
}

function faceName(details: string): string | undefined {
  try {
    return JSON.parse(Buffer.from(details, "base64").toString()).text;
  } catch {
    // Anyone can type what looks like one.
    return undefined;
  }
}

/** `raw` is stored and shown, and a message's scene can hold a token. */
function withoutToken(received: Received): Received {
  const scene = received.message_scene;
  const ext = scene?.ext?.filter((entry) => !entry.startsWith("auth_token="));
  return { ...received, message_scene: scene && { ...scene, ext } };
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
