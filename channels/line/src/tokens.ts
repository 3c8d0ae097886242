import type { InboundMessageEvent, MessageContext } from "sendwell/channel-outbound";

// LINE promises a minute from the delivery, and the call needs some of it.
const REPLY_WITHIN_MS = 55_000;
const QUOTE_KEPT_MS = 30 * 24 * 3_600_000;

/** No reply token outlives its event by more than this, however often it is redelivered. */
export const REPLY_TOKEN_MAX_AGE_MS = 20 * 60_000;

/** The right to answer one event, once. */
export type ReplyToken = { token: string; usableUntil: number };

type StateEntry = NonNullable<InboundMessageEvent["state"]>[number];

/** A reply token, to store with its event. */
export function replyTokenEntry(
  event: { chatId: string; id: string; happenedAt: number; receivedAt: number },
  token: string,
): StateEntry {
  const { chatId, id, happenedAt, receivedAt } = event;
  const usableUntil = Math.min(receivedAt + REPLY_WITHIN_MS, happenedAt + REPLY_TOKEN_MAX_AGE_MS);
  const value: ReplyToken = { token, usableUntil };
  return { key: `reply/${chatId}/${id}`, value, ttlMs: REPLY_TOKEN_MAX_AGE_MS };
}

/** Where the token of the event that a message answers is kept. Only a reply has one. */
export function replyTokenKey({ target, relation }: MessageContext["message"]): string | undefined {
  const id = relation?.kind === "reply" ? relation.inboundMessageId : undefined;
  return id === undefined ? undefined : `reply/${target.id}/${id}`;
}

/** LINE quotes a message by a token, and gives that only once. */
export function quoteTokenEntry(chatId: string, messageId: string, token: string): StateEntry {
  return { key: quoteTokenKey(chatId, messageId), value: token, ttlMs: QUOTE_KEPT_MS };
}

export function quoteTokenKey(chatId: string, messageId: string): string {
  return `quote/${chatId}/${messageId}`;
}
