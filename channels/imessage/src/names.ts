import { phoneNumber } from "@sendwell/adapter-kit";
import type { MessageTarget } from "sendwell/channel-outbound";

/** One spelling for each number or address, so that sends and their echoes meet in one conversation. */
export function handleOf(text: string): string {
  const bare = text.replace(/^(\w+;-;|tel:|mailto:)/i, "");
  return phoneNumber(bare) ?? bare.toLowerCase();
}

/** Reads a number, an address, or a chat's GUID. */
export function resolveTarget(to: string): MessageTarget {
  if (to.includes(";+;")) return { kind: "group", id: to };
  const id = handleOf(to);
  const isHandle = to.includes(";-;") || phoneNumber(id) || /^[^\s@]+@[^\s@]+$/.test(id);
  if (isHandle) return { kind: "direct", id };
  // imsg would guess a country, or pick a contact by name.
  throw new Error(
    "On iMessage, to is a number with + and its country code, an email address, " +
      "or a chat's guid from `imsg chats --json`.",
  );
}

/** The parameter that names a conversation to `send`, which can also start one. */
export function recipientOf({ kind, id }: MessageTarget): object {
  return kind === "direct" ? { to: id } : { chat_guid: id };
}

/** The parameter that names an existing conversation. */
export function chatOf({ kind, id }: MessageTarget): object {
  return kind === "direct" ? { chat_identifier: id } : { chat_guid: id };
}
