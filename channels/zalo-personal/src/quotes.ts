import type { Json, MessageContext, MessageTarget } from "sendwell/channel-outbound";
import type { Quotable } from "./library.ts";

const KEPT_MS = 14 * 24 * 3_600_000;

const keyOf = (target: MessageTarget, messageId: string): string =>
  `message/${target.id}/${messageId}`;

/** Zalo names a message by more than its id. This is what a quote, a reaction and a recall need. */
export function quoteEntry(
  target: MessageTarget,
  data: Quotable,
): { key: string; value: Json; ttlMs: number } {
  const { content, msgType, propertyExt, uidFrom, msgId, cliMsgId, ts, ttl } = data;
  const value = { content, msgType, propertyExt, uidFrom, msgId, cliMsgId, ts, ttl } as Json;
  return { key: keyOf(target, msgId), value, ttlMs: KEPT_MS };
}

/** What was kept of a message in this conversation. */
export async function findQuote(
  { state, message }: MessageContext,
  messageId: string,
): Promise<Quotable | undefined> {
  return (await state.get(keyOf(message.target, messageId))) as Quotable | undefined;
}
