import type { HeldButton, HeldMessage } from "@sendwell/testing";
import type { Chat, Message, MessageEntity, Update, User } from "grammy/types";
import { BOT } from "./chats.ts";

const PERSON_ID = 42;
const OTHER_BOT_ID = 43;

/** A message in the ledger as the bot is told of it. Its file's id is the message's. */
export function incomingMessage(held: HeldMessage, chat: Chat, addressed: boolean): Message {
  const mention = addressed && chat.type !== "private" ? `@${BOT.username} ` : "";
  const text = mention + held.text;
  const entities = [...text.matchAll(/^\/\w+(@\w+)?|\B@\w+/g)].map(
    ({ 0: word, index }): MessageEntity => ({
      type: word.startsWith("/") ? "bot_command" : "mention",
      offset: index,
      length: word.length,
    }),
  );
  const head = { ...headOf(held, chat), from: authorOf(held, chat) };
  const [media] = held.media ?? [];
  if (!media) return { ...head, text, entities };

  const file = { file_id: held.id, file_unique_id: held.id, file_size: media.bytes?.length };
  const attachment =
    media.kind === "image"
      ? { photo: [{ ...file, width: 800, height: 600 }] }
      : { document: { ...file, file_name: media.filename, mime_type: media.mimeType } };
  return { ...head, ...attachment, caption: text || undefined, caption_entities: entities };
}

/** A person's click on a button of the bot's. */
export function click(
  id: string,
  held: HeldMessage,
  chat: Chat,
  button: HeldButton,
): Update["callback_query"] {
  const message = { ...headOf(held, chat), from: BOT, text: held.text };
  const from = authorOf({ from: "person" }, chat);
  return { id, from, message, chat_instance: String(chat.id), data: button.data };
}

export function authorOf(held: Pick<HeldMessage, "from" | "senderId">, chat: Chat): User {
  const isBot = held.from === "bot";
  const personId = chat.type === "private" ? chat.id : PERSON_ID;
  const id = Number(held.senderId ?? (isBot ? OTHER_BOT_ID : personId));
  return { id, is_bot: isBot, first_name: isBot ? "Other bot" : "Person" };
}

function headOf({ id, at, threadId }: HeldMessage, chat: Chat): Message {
  const head = { message_id: Number(id), date: Math.floor(at / 1000), chat };
  if (!threadId) return head;
  const topic = { name: "Topic", icon_color: 0x6fb9f0 };
  const creation = { ...head, message_id: Number(threadId), from: BOT, forum_topic_created: topic };
  return {
    ...head,
    is_topic_message: true,
    message_thread_id: Number(threadId),
    reply_to_message: { ...creation, reply_to_message: undefined },
  };
}
