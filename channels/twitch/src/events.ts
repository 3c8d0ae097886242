import type { InboundMessageEvent } from "sendwell/channel-outbound";

/** The parts of a `channel.chat.message` event that are read. */
export interface ChatMessage {
  broadcaster_user_id: string;
  broadcaster_user_login: string;
  chatter_user_id: string;
  chatter_user_login: string;
  chatter_user_name: string;
  message_id: string;
  message: { text: string; fragments: { text: string; mention?: { user_id: string } | null }[] };
  badges?: { set_id: string }[];
  reply?: { parent_message_id: string; parent_user_id: string } | null;
  source_message_id?: string | null;
}

export function toEvent(chat: ChatMessage, botId: string, timestamp: number): InboundMessageEvent {
  const { message, reply, badges = [] } = chat;
  const [first] = message.fragments;
  const call = first?.mention?.user_id === botId ? first.text : "";
  return {
    type: "message",
    // A shared chat shows one message in each of its channels, under a new id in each.
    key: chat.source_message_id ?? chat.message_id,
    addressed:
      reply?.parent_user_id === botId ||
      message.fragments.some(({ mention }) => mention?.user_id === botId),
    message: {
      id: chat.message_id,
      target: { kind: "group", id: chat.broadcaster_user_id, label: chat.broadcaster_user_login },
      sender: {
        id: chat.chatter_user_id,
        name: chat.chatter_user_name,
        username: chat.chatter_user_login,
        isSelf: chat.chatter_user_id === botId,
        isBot: badges.some((badge) => badge.set_id === "bot-badge"),
      },
      body: {
        text: call ? message.text.slice(call.length).replace(/^[,:]?\s*/, "") : message.text,
      },
      relation: reply ? { kind: "reply", replyToId: reply.parent_message_id } : undefined,
      timestamp,
      raw: chat,
    },
  };
}
