import { commandOf } from "@sendwell/adapter-kit";
import type { proto, WAMessage, WAMessageKey } from "baileys";
import type { AdapterState, InboundEvent, MediaKind } from "sendwell/channel-outbound";
import { idOf } from "./address.ts";
import { archived, findSendId } from "./archive.ts";
import type { Connection } from "./link.ts";

/** What the kinds of file have in common. */
type File = proto.Message.IDocumentMessage;

// Statuses, broadcast lists and newsletters are no conversation.
const CHAT = /@(s\.whatsapp\.net|lid|g\.us)$/;

/** The file of a message, with Baileys' name for its type. */
export function fileOf(
  content: proto.IMessage,
): { file: File; type: "image" | "video" | "audio" | "document"; kind: MediaKind } | undefined {
  const { imageMessage, stickerMessage, videoMessage, audioMessage, documentMessage } = content;
  const image = imageMessage ?? stickerMessage;
  if (image) return { file: image, type: "image", kind: "image" };
  if (videoMessage) return { file: videoMessage, type: "video", kind: "video" };
  if (documentMessage) return { file: documentMessage, type: "document", kind: "file" };
  if (!audioMessage) return undefined;
  return { file: audioMessage, type: "audio", kind: audioMessage.ptt ? "voice" : "audio" };
}

export async function fromMessage(
  connection: Connection,
  received: WAMessage,
): Promise<InboundEvent | undefined> {
  const { baileys, socket } = connection;
  const { id, remoteJid: chat, remoteJidAlt, participant, participantAlt, fromMe } = received.key;
  const content = baileys.normalizeMessageContent(received.message);
  // One that could not be decrypted has no content, and comes again under the same id.
  if (!id || !chat || !CHAT.test(chat) || !content || fromMe) return undefined;
  const { conversation, extendedTextMessage: extended, reactionMessage: reaction } = content;
  const { file, kind } = fileOf(content) ?? {};
  const written = conversation || extended?.text || file?.caption;
  if (!written && !file && !reaction) return undefined;

  const isGroup = chat.endsWith("@g.us");
  const senderId = await (isGroup
    ? personOf(connection, participant ?? "", participantAlt)
    : personOf(connection, chat, remoteJidAlt));
  const chatId = isGroup ? chat : senderId;
  const ours = [socket.user?.id, socket.user?.lid].flatMap((jid) => (jid ? idOf(jid) : []));
  const {
    mentionedJid,
    participant: quotedAuthor,
    stanzaId,
  } = (extended ?? file)?.contextInfo ?? {};
  const text = written?.replace(/^@(\d+)\s*/, (mention, digits) =>
    ours.includes(digits) || ours.includes(`${digits}@lid`) ? "" : mention,
  );
  return {
    type: "message",
    // The sender's device chooses the id.
    key: `${chatId}/${senderId}/${id}`,
    addressed: [...(mentionedJid ?? []), quotedAuthor].some(
      (jid) => jid && ours.includes(idOf(jid)),
    ),
    state: [archived(baileys, received, { chatId })],
    message: {
      id,
      target: { kind: isGroup ? "group" : "direct", id: chatId },
      sender: { id: senderId, name: received.pushName ?? undefined },
      body: text ? { text } : undefined,
      attachments: kind && [
        { kind, id, filename: file?.fileName || undefined, mimeType: file?.mimetype || undefined },
      ],
      command: commandOf(text),
      relation: stanzaId ? { kind: "reply", replyToId: stanzaId } : undefined,
      reaction: reaction
        ? { emoji: reaction.text ?? "", messageId: reaction.key?.id ?? "", removed: !reaction.text }
        : undefined,
      timestamp: baileys.toNumber(received.messageTimestamp) * 1000,
      raw: { key: { ...received.key }, mentionedJid },
    },
  };
}

/** A receipt for one of our messages proves that it was sent. */
export async function fromReceipt(
  state: AdapterState,
  { id, fromMe }: WAMessageKey,
): Promise<InboundEvent | undefined> {
  const sendId = id && fromMe && (await findSendId(state, id));
  return sendId ? { type: "status", sendId, platformMessageId: id } : undefined;
}

/** A person has a phone number and a hidden id. The number names them wherever it is known. */
async function personOf({ socket }: Connection, jid: string, other?: string): Promise<string> {
  if (!jid.endsWith("@lid")) return idOf(jid);
  return idOf(other || (await socket.signalRepository.lidMapping.getPNForLID(jid)) || jid);
}
