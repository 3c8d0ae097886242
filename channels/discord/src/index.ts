import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { download } from "./download.ts";
import { createLive } from "./live.ts";
import { type DiscordOptions, readOptions, resolveTarget } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { DiscordCommand, DiscordOptions } from "./options.ts";

// Discord promises only "a few minutes".
const NONCE_WINDOW_MS = 2 * 60_000;

/**
 * One Discord bot. A message in doubt is repeated under its nonce for two minutes, and after that
 * looked for in the channel's history, so it appears once.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function discord(options: DiscordOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings.token, settings.apiRoot);
  return defineChannelMessageAdapter({
    id: "discord",
    accountId: settings.accountId,
    capabilities: {
      text: true,
      media: true,
      poll: true,
      payload: true,
      silent: true,
      replyTo: true,
      thread: true,
    },
    unknownSend: { nativeKeyWindowMs: NONCE_WINDOW_MS },
    rateLimits: settings.rateLimits,
    secrets: [settings.token],
    resolveTarget,
    render: createRender(settings.maxFileBytes),
    send: createSend(client),
    live: createLive(client),
    receive: createReceive(client, settings),
    download: (ctx, attachmentId) => download(client, ctx, attachmentId),
  });
}
