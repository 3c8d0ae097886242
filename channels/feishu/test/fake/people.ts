import type { HeldButton, HeldMessage } from "@sendwell/testing";
import { APP, BOT_ID } from "./protocol.ts";

function placeOf({ id, conversationId: chat, threadId, replyToId, at }: HeldMessage) {
  return {
    message_id: id,
    chat_id: chat.startsWith("ou_") ? `oc_${chat}` : chat,
    root_id: threadId,
    parent_id: replyToId ?? threadId,
    thread_id: threadId && `omt_${threadId}`,
    create_time: String(at),
  };
}

function personOf({ conversationId, senderId, from }: HeldMessage): string {
  return conversationId.startsWith("ou_") ? conversationId : (senderId ?? `ou_${from}`);
}

function contentOf({ text, media, raw }: HeldMessage) {
  const isMention = raw?.mentionsBot === true;
  const mentions = isMention ? [{ key: "@_user_1", name: "Bot" }] : [];
  if (!media) {
    const content = JSON.stringify({ text: isMention ? `@_user_1 ${text}` : text });
    return { type: "text", content, mentions };
  }
  const lines = [[{ tag: "text", text }], [{ tag: "img", image_key: "img_v3_1" }]];
  return { type: "post", content: JSON.stringify({ title: "", content: lines }), mentions };
}

/** The body of `im.message.receive_v1`. */
export function received(held: HeldMessage): object {
  const { type, content, mentions } = contentOf(held);
  return {
    sender: {
      sender_id: { open_id: personOf(held) },
      sender_type: held.from === "person" ? "user" : "bot",
    },
    message: {
      ...placeOf(held),
      chat_type: held.conversationId.startsWith("ou_") ? "p2p" : "group",
      message_type: type,
      content,
      mentions: mentions.map((mention) => ({ ...mention, id: { open_id: BOT_ID } })),
    },
  };
}

/** A message as the history gives it. */
export function listed(held: HeldMessage) {
  const { type, content, mentions } = contentOf(held);
  const person = { id: personOf(held), id_type: "open_id", sender_type: "user" };
  const app = { id: APP.appId, id_type: "app_id", sender_type: "app" };
  return {
    ...placeOf(held),
    msg_type: type,
    deleted: held.deleted ?? false,
    sender: held.from === "person" ? person : app,
    body: { content },
    mentions: mentions.map((mention) => ({ ...mention, id: BOT_ID, id_type: "open_id" })),
  };
}

/** The body of `card.action.trigger`. */
export function clicked(held: HeldMessage, button: HeldButton): object {
  return {
    operator: { open_id: personOf({ ...held, from: "person" }) },
    token: "c-card-update-token",
    action: { tag: "button", value: JSON.parse(button.data) },
    context: { open_message_id: held.id, open_chat_id: placeOf(held).chat_id },
  };
}
