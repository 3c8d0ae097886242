import { commandOf, path } from "@sendwell/adapter-kit";
import type { AdapterContext, InboundEvent } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type CommentEvent, fromComment } from "./comments.ts";
import type { ButtonValue } from "./content.ts";
import { ignoring } from "./errors.ts";
import { readContent } from "./inbound-content.ts";
import { emojiOf } from "./reactions.ts";
import { chatTarget } from "./target.ts";

/** What both transports carry. The header also holds the verification token, so it is never stored. */
export interface Notice {
  header?: { event_id: string; event_type: string };
  event?: unknown;
}

/** Where a message is. */
export interface Placed {
  message_id: string;
  chat_id: string;
  root_id?: string;
  thread_id?: string;
}

interface MessageEvent {
  sender: { sender_id?: { open_id?: string }; sender_type: string };
  message: Placed & {
    parent_id?: string;
    chat_type: string;
    message_type: string;
    content: string;
    create_time: string;
    mentions?: { key: string; name: string; id: { open_id?: string } }[];
  };
}

interface ClickEvent {
  operator: { open_id: string };
  action: { value?: ButtonValue };
  context: { open_message_id: string; open_chat_id: string };
}

interface ReactionEvent {
  message_id: string;
  reaction_type: { emoji_type: string };
  user_id?: { open_id?: string };
}

/** Starts the keys under which the chats that the bot has heard from are kept. */
export const KNOWN_CHAT = "chat/";

const CHAT_KEPT_MS = 30 * 24 * 3_600_000;

/** What one notice means to the bot. Comments and reactions need a look-up. */
export async function toEvents(
  client: Client,
  ctx: AdapterContext,
  { header, event }: Notice,
): Promise<InboundEvent[]> {
  const botId = await client.botId(ctx);
  // No redelivery mends what was deleted or may not be read.
  const gone = (error: unknown): InboundEvent[] => ignoring("not_found", "permission")(error) ?? [];
  switch (header?.event_type) {
    case "im.message.receive_v1":
      return fromMessage(event as MessageEvent, botId);
    case "card.action.trigger":
      return fromClick(event as ClickEvent, header.event_id);
    case "drive.notice.comment_add_v1":
      return fromComment(client, ctx, event as CommentEvent, botId).catch(gone);
    case "im.message.reaction.created_v1":
    case "im.message.reaction.deleted_v1":
      return fromReaction(client, ctx, event as ReactionEvent, header).catch(gone);
    default:
      return [];
  }
}

export function fromMessage(event: MessageEvent, botId: string): InboundEvent[] {
  const { message, sender } = event;
  const { message_id: id, parent_id: parentId, mentions = [] } = message;
  const personId = sender.sender_id?.open_id ?? "";
  const content = readContent(id, message.message_type, message.content);
  const { attachments } = content;
  if (content.text === undefined && attachments.length === 0) return [];

  const text = content.text
    ?.replace(/@_(?:user_\d+|all)/g, (key, offset) => {
      const mention = mentions.find((one) => one.key === key);
      if (offset === 0 && mention?.id.open_id === botId) return "";
      return key === "@_all" ? "@all" : mention ? `@${mention.name}` : key;
    })
    .trim();
  const chat = { id: message.chat_id, isDirect: message.chat_type === "p2p", personId };
  return [
    {
      type: "message",
      // A message can come again under another event id.
      key: id,
      state: [{ key: KNOWN_CHAT + chat.id, value: message.chat_type, ttlMs: CHAT_KEPT_MS }],
      addressed: mentions.some((mention) => mention.id.open_id === botId),
      message: {
        id,
        target: chatTarget(chat, topicOf(message)),
        sender: { id: personId, isBot: sender.sender_type !== "user", isSelf: personId === botId },
        body: text === undefined ? undefined : { text },
        attachments: attachments.length > 0 ? attachments : undefined,
        command: commandOf(text),
        relation: parentId ? { kind: "reply", replyToId: parentId } : undefined,
        timestamp: Number(message.create_time),
        raw: event,
      },
    },
  ];
}

function fromClick({ operator, action, context }: ClickEvent, id: string): InboundEvent[] {
  const { token, isDirect = false, threadId } = action.value ?? {};
  if (typeof token !== "string") return [];
  const personId = operator.open_id;
  return [
    {
      type: "message",
      click: { token, messageId: context.open_message_id },
      message: {
        id,
        target: chatTarget({ id: context.open_chat_id, isDirect, personId }, threadId),
        sender: { id: personId },
        raw: { operator, action, context },
      },
    },
  ];
}

async function fromReaction(
  client: Client,
  ctx: AdapterContext,
  event: ReactionEvent,
  header: NonNullable<Notice["header"]>,
): Promise<InboundEvent[]> {
  const { message_id: messageId, reaction_type: type } = event;
  const personId = event.user_id?.open_id;
  if (!personId) return [];
  const found = await client.call<{ items?: Placed[] }>(ctx, path`/im/v1/messages/${messageId}`);
  const [message] = found.items ?? [];
  if (!message) return [];
  const id = message.chat_id;
  const chat = await client.call<{ chat_mode?: string }>(ctx, path`/im/v1/chats/${id}`);
  const removed = header.event_type.endsWith("deleted_v1");
  return [
    {
      type: "message",
      message: {
        id: header.event_id,
        target: chatTarget({ id, isDirect: chat.chat_mode === "p2p", personId }, topicOf(message)),
        sender: { id: personId },
        reaction: { emoji: emojiOf(type.emoji_type), messageId, removed },
        raw: event,
      },
    },
  ];
}

/** A topic goes by its first message, since that is what a send to it must name. */
function topicOf(message: Placed): string | undefined {
  return message.thread_id ? message.root_id || message.message_id : undefined;
}
