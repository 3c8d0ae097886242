import type { Json, MessageContext, MessageTarget } from "sendwell/channel-outbound";
import type { SendMessageQuote, TMessage } from "./library.ts";

const KEPT_MS = 14 * 24 * 3_600_000;

const keyOf = (target: MessageTarget, messageId: string): string =>
  `message/${target.id}/${messageId}`;

/** Zalo names a message by more than its id. This is what a quote, a reaction and a recall need. */
export function quoteEntry(
  target: MessageTarget,
  data: TMessage,
): { key: string; value: Json; ttlMs: number } {
  const { content, msgType, propertyExt, uidFrom, msgId, cliMsgId, ts, ttl } = data;
  const value = { content, msgType, propertyExt, uidFrom, msgId, cliMsgId, ts, ttl } as Json;
  return { key: keyOf(target, msgId), value, ttlMs: KEPT_MS };
}

/** What was kept of a message in this conversation. */
export async function findQuote(
  { state, message }: MessageContext,
  messageId: string,
): Promise<SendMessageQuote | undefined> {
  return (await state.get(keyOf(message.target, messageId))) as SendMessageQuote | undefined;
}
