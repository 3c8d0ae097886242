import type { InboundMessageEvent, MessageContent, MessageTarget } from "sendwell/channel-outbound";
import { attachmentOf } from "./media.ts";
import {
  asContent,
  asEventId,
  asText,
  type Content,
  ENCRYPTED,
  MESSAGE,
  ORIGIN,
  REACTION,
  type RoomEvent,
  relationOf,
  SEND_ID,
  userIdsIn,
} from "./protocol.ts";

// Older clients start a reply with a quote of what it answers.
const REPLY_FALLBACK = /^> (?:\* )?<@.*\n(?:>.*\n)*\n/;
const LEADING_PILL = /^<a href="https:\/\/matrix\.to\/#\/([^"?]+)[^"]*">([^<]+)<\/a>/;

/** Who has joined a room, with their display names. */
export type Members = Map<string, string | undefined>;

/** Where an event was seen, and by whom. */
export interface Scene {
  roomId: string;
  members: Members;
  userId: string;
  bots: readonly string[];
}

/** The message or reaction in an event, if it holds one. One that is still encrypted is unreadable. */
export function toInbound(event: RoomEvent, scene: Scene): InboundMessageEvent | undefined {
  const { event_id: id, sender, content } = event;
  const relation = relationOf(event);
  const isBot =
    content.msgtype === "m.notice" ||
    SEND_ID in content ||
    ORIGIN in content ||
    scene.bots.includes(sender);
  const message: MessageContent = {
    id,
    target: targetOf(relation, scene),
    sender: { id: sender, name: scene.members.get(sender), isBot },
    timestamp: event.origin_server_ts,
    raw: event,
  };

  // Under a key of its own, so that the same event can start a turn once it is readable.
  if (event.type === ENCRYPTED) {
    return { type: "message", message, key: `sealed ${id}`, unreadable: true };
  }
  if (event.type === REACTION) {
    const [emoji, messageId] = [asText(relation.key), asEventId(relation.event_id)];
    if (!emoji || !messageId) return undefined;
    return { type: "message", message: { ...message, reaction: { emoji, messageId } } };
  }
  const body = asText(content.body);
  if (event.type !== MESSAGE || body === undefined || relation.rel_type === "m.replace") return;

  const quotedId = asEventId(asContent(relation["m.in_reply_to"]).event_id);
  const attachment = attachmentOf(content);
  const typed = quotedId ? body.replace(REPLY_FALLBACK, "") : body;
  if (attachment) message.attachments = [attachment];
  if (attachment?.filename !== typed) message.body = { text: withoutCall(typed, content, scene) };
  if (quotedId && !relation.is_falling_back) {
    message.relation = { kind: "reply", replyToId: quotedId };
  }
  return { type: "message", message, addressed: mentions(content, scene.userId) };
}

/** A room is a direct chat for as long as only the bot and one other have joined it. */
function targetOf(relation: Content, { roomId: id, members }: Scene): MessageTarget {
  const threadId = relation.rel_type === "m.thread" ? asEventId(relation.event_id) : undefined;
  if (members.size === 2) return { kind: "direct", id, threadId };
  return { kind: threadId ? "thread" : "group", id, threadId };
}

function mentions(content: Content, userId: string): boolean {
  const { user_ids: named } = asContent(content["m.mentions"]);
  if (Array.isArray(named) && named.includes(userId)) return true;
  // Another bot may write a name without meaning to ping, and then says so with this field.
  if ("m.mentions" in content) return false;
  const written = `${asText(content.body)} ${asText(content.formatted_body)}`;
  return userIdsIn(written.replaceAll(encodeURIComponent(userId), userId)).includes(userId);
}

/** Takes off the `Bot: ` with which clients start a mention. */
function withoutCall(text: string, content: Content, { userId }: Scene): string {
  const [, linked, label] = LEADING_PILL.exec(asText(content.formatted_body) ?? "") ?? [];
  const isOurPill = linked === userId || linked === encodeURIComponent(userId);
  const call = [userId, isOurPill ? label : undefined].find((one) => one && text.startsWith(one));
  const rest = call && /^[:,]?\s+(.+)/s.exec(text.slice(call.length))?.[1];
  return rest ?? text;
}
