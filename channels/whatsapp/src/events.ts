import { commandOf } from "@sendwell/adapter-kit";
import type { InboundEvent, MediaKind, MessageAttachment } from "sendwell/channel-outbound";
import { type GraphError, rejectionOf } from "./errors.ts";

/** The `value` of a change to the `messages` field. */
export interface Change {
  metadata?: { phone_number_id: string };
  contacts?: { wa_id?: string; user_id?: string; profile?: { name?: string } }[];
  messages?: Received[];
  statuses?: Status[];
}

interface Status {
  id: string;
  status: string;
  biz_opaque_callback_data?: string;
  errors?: GraphError[];
}

interface ReceivedFile {
  id: string;
  mime_type?: string;
  caption?: string;
  filename?: string;
  voice?: boolean;
}

interface Received extends Partial<Record<keyof typeof KINDS, ReceivedFile>> {
  id: string;
  from?: string;
  from_user_id?: string;
  group_id?: string;
  timestamp: string;
  type: string;
  context?: { id?: string };
  text?: { body: string };
  /** A quick reply of a template. */
  button?: { text: string };
  interactive?: Partial<Record<"button_reply" | "list_reply", { id: string; title: string }>>;
  reaction?: { message_id: string; emoji?: string };
  location?: { latitude: number; longitude: number; name?: string };
}

const KINDS = {
  image: "image",
  sticker: "image",
  video: "video",
  audio: "audio",
  document: "file",
} satisfies Record<string, MediaKind>;
const ARRIVED = ["sent", "delivered", "read", "played"];

export function toEvents({ messages = [], statuses = [], contacts }: Change): InboundEvent[] {
  return [
    ...statuses.flatMap(fromStatus),
    ...messages.flatMap((one) => fromMessage(one, contacts)),
  ];
}

function fromStatus(word: Status): InboundEvent[] {
  const { id: platformMessageId, status, biz_opaque_callback_data: sendId, errors } = word;
  if (!sendId || (status !== "failed" && !ARRIVED.includes(status))) return [];
  const rejection = status === "failed" ? rejectionOf(errors?.[0]) : undefined;
  return [{ type: "status", sendId, platformMessageId, rejection }];
}

function fromMessage(raw: Received, contacts: Change["contacts"]): InboundEvent[] {
  const { id, context, reaction } = raw;
  const personId = raw.from || raw.from_user_id;
  const kind = raw.type as keyof typeof KINDS;
  const file = kind in KINDS ? raw[kind] : undefined;
  const text = file?.caption ?? textOf(raw);
  const clicked = raw.interactive?.button_reply;
  // What was said in a group must not be answered in private.
  if (!personId || raw.group_id || !(text || file || clicked || reaction)) return [];
  const contact = contacts?.find((one) => [one.wa_id, one.user_id].includes(personId));
  return [
    {
      type: "message",
      key: id,
      click: clicked && { token: clicked.id, messageId: context?.id },
      message: {
        id,
        target: { kind: "direct", id: personId },
        sender: { id: personId, name: contact?.profile?.name },
        body: text ? { text } : undefined,
        attachments: file && [attachmentOf(KINDS[kind], file)],
        command: commandOf(text),
        relation: context?.id ? { kind: "reply", replyToId: context.id } : undefined,
        reaction: reaction && {
          emoji: reaction.emoji ?? "",
          messageId: reaction.message_id,
          removed: !reaction.emoji,
        },
        timestamp: Number(raw.timestamp) * 1000,
        raw,
      },
    },
  ];
}

function textOf({ text, button, interactive, location }: Received): string | undefined {
  if (location) {
    return `${location.name ?? ""} (${location.latitude}, ${location.longitude})`.trim();
  }
  return text?.body ?? button?.text ?? interactive?.list_reply?.title;
}

function attachmentOf(kind: MediaKind, file: ReceivedFile): MessageAttachment {
  const { id, filename, mime_type: mimeType, voice } = file;
  return { kind: voice ? "voice" : kind, id, filename, mimeType };
}
