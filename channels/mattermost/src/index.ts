import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { createLive } from "./live.ts";
import { type MattermostOptions, readOptions, resolveTarget } from "./options.ts";
import { origin } from "./props.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { MattermostOptions } from "./options.ts";

// The server keeps a key for 30 s. The rest is the time that a repeat may take to get there.
const KEY_WINDOW_MS = 25_000;

/**
 * One bot account on one Mattermost server. A post in doubt is repeated under its key while the
 * server remembers that, and later only if the channel's history does not hold it.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function mattermost(options: MattermostOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "mattermost",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, payload: true, silent: true, thread: true },
    unknownSend: { nativeKeyWindowMs: KEY_WINDOW_MS },
    rateLimits: settings.rateLimits,
    secrets: [settings.token, ...settings.commandTokens],
    resolveTarget,
    origin,
    render: createRender(settings),
    send: createSend(client, settings),
    live: createLive(client),
    receive: createReceive(client, settings),
    download: (ctx, fileId) => client.download(ctx, fileId),
  });
}
