import type {
  CallbackQuery,
  Chat,
  Message,
  MessageEntity,
  MessageReactionUpdated,
  ReactionType,
  Update,
  User,
} from "grammy/types";
import type { InboundEvent, MessageSender, MessageTarget } from "sendwell/channel-outbound";
import { DIRECT_TOPIC } from "./client.ts";
import { attachmentsOf, textOf } from "./content.ts";

/** The updates that `toEvents` reads. Edits are left out, so that they start no turn. */
export const UPDATE_TYPES = [
  "message",
  "channel_post",
  "callback_query",
  "message_reaction",
] as const;

const COMMAND = /^\/(\w+)(?:@(\w+))?(?:\s+(.*))?$/s;
const TARGET_KINDS = {
  private: "direct",
  group: "group",
  supergroup: "group",
  channel: "channel",
} as const;

/** What one update means to the bot `me`. */
export function toEvents(update: Update, me: User): InboundEvent[] {
  if (update.callback_query) return fromClick(update.callback_query, me);
  if (update.message_reaction) return fromReaction(update.message_reaction, update.update_id, me);
  const message = update.message ?? update.channel_post;
  if (!message) return [];
  // Both the old group and the new supergroup announce a migration.
  const { chat, migrate_from_chat_id: from = chat.id, migrate_to_chat_id: to = chat.id } = message;
  if (from !== to) return [{ type: "moved", from: String(from), to: String(to) }];
  return fromMessage(message, me);
}

function fromMessage(message: Message, me: User): InboundEvent[] {
  const { chat, message_id: id, reply_to_message: parent } = message;
  const own = ownMentions(message, me);
  const leading = own.find(({ offset }) => offset === 0);
  const whole = textOf(message);
  const text = leading ? whole?.slice(leading.length).replace(/^[\s,:]+/, "") : whole;
  const attachments = attachmentsOf(message);
  // Joins, pins and other service messages have no content.
  if (text === undefined && !attachments) return [];

  const [, name, addressee, args = ""] = COMMAND.exec(text ?? "") ?? [];
  const command = name && (!addressee || isMe(addressee, me)) ? { name, args } : undefined;
  // In a topic, a message that answers nothing is given as a reply to the topic's creation.
  const answered = parent?.forum_topic_created ? undefined : parent;
  return [
    {
      type: "message",
      // Each bot numbers its private chats' messages anew.
      key: `${me.id}:${chat.id}:${id}`,
      addressed: Boolean(command) || answered?.from?.id === me.id || own.length > 0,
      albumId: message.media_group_id,
      message: {
        id: String(id),
        target: targetOf(chat, message),
        sender: senderOf(message.sender_chat ?? message.from ?? chat, me),
        body: text === undefined ? undefined : { text },
        attachments,
        command,
        relation: answered && {
          kind: "reply",
          replyToId: String(answered.message_id),
          quote: message.quote?.text,
        },
        timestamp: message.date * 1000,
        raw: message,
      },
    },
  ];
}

function fromClick(query: CallbackQuery, me: User): InboundEvent[] {
  const { id, from, message, data } = query;
  if (!message || !data) return [];
  return [
    {
      type: "message",
      key: `click:${id}`,
      click: { token: data, messageId: String(message.message_id) },
      message: {
        id,
        target: targetOf(message.chat, message),
        sender: senderOf(from, me),
        raw: query,
      },
    },
  ];
}

/** Telegram gives a person's reactions before and after; each difference is an event. */
function fromReaction(change: MessageReactionUpdated, updateId: number, me: User): InboundEvent[] {
  const { chat, date } = change;
  const before = change.old_reaction.flatMap(emojiOf);
  const after = change.new_reaction.flatMap(emojiOf);
  return [...before, ...after]
    .filter((emoji) => before.includes(emoji) !== after.includes(emoji))
    .map((emoji) => ({
      type: "message",
      message: {
        id: `reaction:${updateId}:${date}:${emoji}`,
        target: targetOf(chat),
        sender: senderOf(change.actor_chat ?? change.user ?? chat, me),
        reaction: { emoji, messageId: String(change.message_id), removed: before.includes(emoji) },
        timestamp: date * 1000,
        raw: change,
      },
    }));
}

function emojiOf(reaction: ReactionType): string[] {
  return reaction.type === "emoji" ? [reaction.emoji] : [];
}

function targetOf(chat: Chat, message: Partial<Message> = {}): MessageTarget {
  const threadId = threadOf(message);
  return { kind: TARGET_KINDS[chat.type], id: String(chat.id), threadId, label: chat.title };
}

function threadOf(message: Partial<Message>): string | undefined {
  // Everyone who writes to a channel shares one chat, and must not share a conversation.
  if (message.direct_messages_topic) return DIRECT_TOPIC + message.direct_messages_topic.topic_id;
  // Outside topics, `message_thread_id` names a chain of replies, which cannot be sent to.
  return message.is_topic_message ? String(message.message_thread_id) : undefined;
}

/** Channels and anonymous admins write as a chat. */
function senderOf(author: User | Chat, me: User): MessageSender {
  const { id, username, first_name, last_name } = author;
  const name = "title" in author ? author.title : [first_name, last_name].join(" ").trim();
  const isBot = "is_bot" in author && author.is_bot;
  return { id: String(id), name, username, isBot, isSelf: id === me.id };
}

function ownMentions(message: Message, me: User): MessageEntity[] {
  const text = message.text ?? message.caption ?? "";
  return (message.entities ?? message.caption_entities ?? []).filter((entity) => {
    if (entity.type === "text_mention") return entity.user.id === me.id;
    const username = text.slice(entity.offset + 1, entity.offset + entity.length);
    return entity.type === "mention" && isMe(username, me);
  });
}

function isMe(username: string, me: User): boolean {
  return username.toLowerCase() === me.username?.toLowerCase();
}
