import { createHmac } from "node:crypto";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  InboundMessageEvent,
  MediaKind,
  MessageAttachment,
  MessageReceiveAdapter,
} from "sendwell/channel-outbound";
import { BUTTON_PREFIX } from "./content.ts";
import { quoteTokenEntry, replyTokenEntry } from "./tokens.ts";

// LINE gives up after 2 s.
const ACK_DEADLINE_MS = 1500;
const FILE_KINDS: readonly MediaKind[] = ["image", "video", "audio", "file"];

interface LineMessage {
  id: string;
  type: string;
  text?: string;
  quoteToken?: string;
  quotedMessageId?: string;
  mention?: { mentionees: { index: number; length: number; isSelf?: boolean }[] };
  contentProvider?: { type: "line" | "external" };
  imageSet?: { id: string };
  fileName?: string;
  fileSize?: number;
  title?: string;
  address?: string;
}

interface LineEvent {
  type: string;
  mode?: "active" | "standby";
  webhookEventId: string;
  timestamp: number;
  replyToken?: string;
  source?: { type: string; userId?: string; groupId?: string; roomId?: string };
  message?: LineMessage;
  postback?: { data: string };
}

/** The webhook. One request holds any number of events, and the console's test holds none. */
export function createReceive(channelSecret: string): MessageReceiveAdapter {
  return {
    ackDeadlineMs: ACK_DEADLINE_MS,
    webhook: {
      verify: ({ headers, body }) =>
        safeEqual(
          headers.get("x-line-signature"),
          createHmac("sha256", channelSecret).update(body).digest("base64"),
        ),
      parse: ({ text }, { clock }) =>
        JSON.parse(text).events.flatMap((event: LineEvent) => toEvent(event, clock.now()) ?? []),
    },
  };
}

function toEvent(event: LineEvent, receivedAt: number): InboundMessageEvent | undefined {
  const { replyToken, ...raw } = event;
  const { type, source, message, postback, timestamp, webhookEventId } = event;
  const chatId = source?.groupId ?? source?.roomId ?? source?.userId;
  // On standby, another module of the account has the chat, and LINE asks us to keep quiet.
  const isForUs = event.mode !== "standby" && (type === "message" || type === "postback");
  if (!isForUs || !source || !chatId) return undefined;

  const id = message?.id ?? webhookEventId;
  const state: InboundMessageEvent["state"] = [];
  if (replyToken) {
    state.push(replyTokenEntry({ chatId, id, happenedAt: timestamp, receivedAt }, replyToken));
  }
  if (message?.quoteToken) state.push(quoteTokenEntry(chatId, id, message.quoteToken));
  const replyToId = message?.quotedMessageId;
  // Any other data is from a rich menu or from native content, and is the handler's to read.
  const token =
    postback?.data.startsWith(BUTTON_PREFIX) && postback.data.slice(BUTTON_PREFIX.length);
  return {
    type: "message",
    key: webhookEventId,
    state,
    addressed: postback !== undefined || message?.mention?.mentionees.some(({ isSelf }) => isSelf),
    click: token ? { token } : undefined,
    albumId: message?.imageSet?.id,
    message: {
      id,
      target: { kind: source.type === "user" ? "direct" : "group", id: chatId },
      sender: source.userId ? { id: source.userId } : undefined,
      body: token ? undefined : { text: message ? textOf(message) : (postback?.data ?? "") },
      attachments: message && attachmentsOf(message),
      relation: replyToId ? { kind: "reply", replyToId } : undefined,
      timestamp,
      raw,
    },
  };
}

/** What was said, without the mention that called the bot. */
function textOf({ type, text = "", title, address, mention }: LineMessage): string {
  if (type === "location") return [title, address].filter(Boolean).join("\n");
  const own = mention?.mentionees.find(({ isSelf }) => isSelf);
  if (!own) return text;
  return (text.slice(0, own.index) + text.slice(own.index + own.length).trimStart()).trim();
}

function attachmentsOf(message: LineMessage): MessageAttachment[] | undefined {
  const { id, type, contentProvider, fileName: filename, fileSize: size } = message;
  const kind = FILE_KINDS.find((known) => known === type);
  return kind && contentProvider?.type !== "external" ? [{ kind, id, filename, size }] : undefined;
}
