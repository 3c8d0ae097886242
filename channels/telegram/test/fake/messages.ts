import { isDeepStrictEqual } from "node:util";
import { type FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import type { Chat } from "grammy/types";
import { BOT, type Chats } from "./chats.ts";
import {
  type Content,
  type MEDIA_KINDS,
  type MessageParams,
  readAlbum,
  readButtons,
  readCaption,
  readMedia,
  readPoll,
  readRich,
  readText,
} from "./content.ts";
import { demand, ok, tooManyRequests } from "./protocol.ts";

export type Method = (params: MessageParams, signal: AbortSignal) => Response | Promise<Response>;
type Operation = "send" | "edit" | "delete" | "react";

const DELETE_WITHIN_MS = 48 * 60 * 60 * 1000;
// The start of Telegram's fixed list.
const REACTIONS = ["👍", "👎", "❤", "🔥", "🥰", "👏", "😁", "🤔", "🎉", "🙏", "👌", "👀"];

/** The methods that change what people see. */
export function messageMethods(
  platform: FakePlatform,
  chats: Chats,
  options: { rateLimits: boolean; richMessages: boolean },
): Record<string, Method> {
  const { ledger, clock } = platform;
  const perBot = new RateLimiter(clock, { count: 30, perMs: 1000 });
  // About one a second, with room for a burst.
  const perChat = new RateLimiter(clock, { count: 12, perMs: 10_000 });
  const perGroup = new RateLimiter(clock, { count: 20, perMs: 60_000 });

  function visible(operation: Operation, act: (params: MessageParams, chat: Chat) => unknown) {
    return (params: MessageParams): Promise<Response> =>
      platform.visible({ operation, conversationId: String(params.chat_id) }, () => {
        const chat = chats.writable(params.chat_id, params.message_thread_id);
        if (options.rateLimits) controlFlood(chat, operation);
        return ok(act(params, chat));
      });
  }

  function controlFlood({ id, type }: Chat, operation: Operation): void {
    const waitMs =
      perBot.take() ||
      perChat.take(String(id)) ||
      (type === "private" ? 0 : perGroup.take(`${id}/${operation}`));
    if (waitMs) throw tooManyRequests(waitMs);
  }

  function add(params: MessageParams, chat: Chat, content: Content): unknown {
    const { reply_parameters: reply, direct_messages_topic_id: directTopic } = params;
    demand(
      !chat.is_direct_messages || directTopic,
      "channel direct messages topic must be specified",
    );
    const parent = reply && ledger.find(String(reply.message_id), String(chat.id));
    demand(!reply || parent, "message to be replied not found");
    demand(!reply?.quote || parent?.text.includes(reply.quote), "QUOTE_TEXT_INVALID");
    const held = ledger.add({
      ...content,
      conversationId: String(chat.id),
      threadId: (params.message_thread_id ?? directTopic)?.toString(),
      silent: params.disable_notification === true,
      replyToId: parent?.id,
      quote: reply?.quote,
    });
    return asMessage(held, chat);
  }

  function sends(read: (params: MessageParams) => Content): Method {
    return visible("send", (params, chat) =>
      add(params, chat, { ...read(params), buttons: readButtons(params) }),
    );
  }

  function sendsFile(type: keyof typeof MEDIA_KINDS): Method {
    return sends((params) => readMedia({ ...params, type, media: params[type] }, params));
  }

  function subject(params: MessageParams, verb: string): HeldMessage {
    const held = ledger.find(String(params.message_id), String(params.chat_id));
    demand(held, `message to ${verb} not found`);
    return held;
  }

  function edits(read: (params: MessageParams, held: HeldMessage) => Content): Method {
    return visible("edit", (params, chat) => {
      const held = subject(params, "edit");
      demand(held.from === "self" && !held.poll, "message can't be edited");
      const next = { ...read(params, held), buttons: readButtons(params) };
      const { text, raw, buttons } = held;
      demand(!isDeepStrictEqual(next, { text, raw, buttons }), "message is not modified");
      return asMessage(ledger.edit(held, next), chat);
    });
  }

  return {
    sendMessage: sends(readText),
    ...(options.richMessages && { sendRichMessage: sends(readRich) }),
    sendPoll: sends(readPoll),
    sendPhoto: sendsFile("photo"),
    sendVideo: sendsFile("video"),
    sendAudio: sendsFile("audio"),
    sendVoice: sendsFile("voice"),
    sendDocument: sendsFile("document"),
    sendMediaGroup: visible("send", (params, chat) =>
      readAlbum(params).map((content) => add(params, chat, content)),
    ),
    editMessageText: edits((params, held) => {
      demand(!held.media, "there is no text in the message to edit");
      return options.richMessages && params.rich_message ? readRich(params) : readText(params);
    }),
    editMessageCaption: edits((params, held) => {
      demand(held.media, "there is no caption in the message to edit");
      return readCaption(params);
    }),
    deleteMessage: visible("delete", (params) => {
      const held = subject(params, "delete");
      demand(clock.now() - held.at < DELETE_WITHIN_MS, "message can't be deleted");
      ledger.delete(held);
      return true;
    }),
    setMessageReaction: visible("react", (params) => {
      const held = subject(params, "react");
      const emojis = params.reaction?.map(({ emoji }) => emoji) ?? [];
      demand(emojis.length <= 1, "REACTIONS_TOO_MANY");
      for (const emoji of emojis) demand(REACTIONS.includes(emoji), "REACTION_INVALID");
      held.reactions = emojis;
      return true;
    }),
    sendChatAction(params) {
      const chat = chats.writable(params.chat_id, params.message_thread_id);
      ledger.signal(String(chat.id), "typing");
      return ok(true);
    },
    sendMessageDraft(params) {
      const chat = chats.writable(params.chat_id, params.message_thread_id);
      demand(chat.type === "private", "TEXTDRAFT_PEER_INVALID");
      demand(params.draft_id, "RANDOM_ID_INVALID");
      ledger.signal(String(chat.id), "draft", params.text ? readText(params).text : "");
      return ok(true);
    },
  };
}

function asMessage({ id, at, text }: HeldMessage, chat: Chat): unknown {
  return { message_id: Number(id), from: BOT, chat, date: Math.floor(at / 1000), text };
}
