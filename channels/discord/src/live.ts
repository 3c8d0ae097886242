import { Routes } from "discord-api-types/v10";
import type { MessageLiveAdapter } from "sendwell/channel-outbound";
import { type Client, channelOf } from "./client.ts";

// Discord caps the edits to messages that are more than an hour old.
const STALE_AFTER_MS = 50 * 60_000;
// The mark lasts 10 s.
const TYPING_EVERY_MS = 8000;

/** Previews by editing a message. */
export function createLive(client: Client): MessageLiveAdapter<never> {
  return {
    modes: ["partial", "block", "progress"],
    staleAfterMs: STALE_AFTER_MS,
    typingEveryMs: TYPING_EVERY_MS,
    typing: async (ctx) =>
      client.call(ctx, "POST", Routes.channelTyping(await channelOf(client, ctx))),
  };
}
