import type { MessageReceiveAdapter } from "sendwell/channel-outbound";

/**
 * What a message keeps when it comes back. Messages leaves placeholders for files, and decoding its
 * attributed text can put junk before the words.
 */
export function fingerprintOf(text: string, emoji: string | undefined): string {
  if (emoji) return `reaction ${emoji.replaceAll("\ufe0f", "")}`;
  const words = text.replace(/[\s\p{Cc}\p{Cf}\ufffc\ufffd]+/gu, " ");
  return `text ${words.trim().normalize()}`;
}

/**
 * In a chat with oneself, each send returns as an incoming message with another GUID. The core
 * stores these fingerprints with every attempt, before the call, so a recovered send has one too.
 */
export const echoes: MessageReceiveAdapter["echoes"] = {
  // Covers a send that waits in imsg's queue until its deadline.
  ttlMs: 45_000,
  fingerprint: ({ payload }) => fingerprintOf(payload.text, payload.reaction?.emoji),
};
