import type { WAMessage } from "baileys";
import type { AdapterState } from "sendwell/channel-outbound";
import type { Baileys } from "./baileys.ts";

// WhatsApp's servers keep no messages. A quote, a download and a recipient's request to encrypt
// again each need the original, which holds the keys of its file, so it is kept privately.

type Entry = { encoded: string; sendId: string | null };

const KEPT_MS = 7 * 24 * 3_600_000;

/** An entry for the private state. `chatId` is left out for our own messages, whose ids we choose. */
export function archived(
  { proto }: Baileys,
  message: WAMessage,
  owner: { chatId: string } | { sendId: string },
): { key: string; value: Entry; ttlMs: number } {
  const encoded = Buffer.from(proto.WebMessageInfo.encode(message).finish()).toString("base64");
  const [chatId, sendId] = "chatId" in owner ? [owner.chatId, null] : ["own", owner.sendId];
  return { key: `message/${chatId}/${message.key.id}`, value: { encoded, sendId }, ttlMs: KEPT_MS };
}

/** A message of that chat or, failing that, one of ours. */
export async function findMessage(
  { proto }: Baileys,
  state: AdapterState,
  id: string,
  chatId?: string,
): Promise<WAMessage | undefined> {
  const received = chatId && (await state.get<Entry>(`message/${chatId}/${id}`));
  const entry = received || (await state.get<Entry>(`message/own/${id}`));
  return entry && (proto.WebMessageInfo.decode(Buffer.from(entry.encoded, "base64")) as WAMessage);
}

/** The send that made one of our messages. */
export async function findSendId(state: AdapterState, id: string): Promise<string | undefined> {
  return (await state.get<Entry>(`message/own/${id}`))?.sendId ?? undefined;
}
