import type { MessageTarget } from "../model/message.ts";

function escapeSegment(segment: string): string {
  return /[%/]/.test(segment) ? segment.replaceAll("%", "%25").replaceAll("/", "%2F") : segment;
}

/** Names a chat with all its threads: `channel/account/target`. Rate limits and moves apply to it. */
export function chatKey(accountKey: string, targetId: string): string {
  return `${accountKey}/${escapeSegment(targetId)}`;
}

/** Names a conversation, which is also its lane: the chat, then the thread if there is one. */
export function conversationKey(
  accountKey: string,
  target: Pick<MessageTarget, "id" | "threadId">,
): string {
  const chat = chatKey(accountKey, target.id);
  return target.threadId === undefined ? chat : `${chat}/${escapeSegment(target.threadId)}`;
}

/** The account that a key starts with: an account's own, a chat's or a conversation's. */
export function namesOf(key: string): { channel: string; accountId: string } {
  const [channel = "", accountId = ""] = key.split("/", 2);
  return { channel, accountId };
}
