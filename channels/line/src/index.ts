import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { createLive } from "./live.ts";
import { type LineOptions, readOptions, resolveTarget } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { LineOptions } from "./options.ts";

const RETRY_KEY_WINDOW_MS = 24 * 3_600_000;

/**
 * One LINE Official Account. A push is accepted exactly once. A reply by token is never repeated,
 * and is held as `unknown` where LINE cannot say whether it arrived.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function line(options: LineOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "line",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, payload: true, silent: true, replyTo: true },
    unknownSend: { nativeKeyWindowMs: RETRY_KEY_WINDOW_MS },
    rateLimits: [{ scope: "account", count: 2000, perMs: 1000 }],
    secrets: [settings.channelSecret, settings.channelAccessToken],
    derivedSecrets: client.issued?.derivedSecrets,
    refreshCredential: client.issued?.refreshCredential,
    resolveTarget,
    render: createRender(settings),
    send: createSend(client, settings),
    live: createLive(client),
    receive: createReceive(settings.channelSecret),
    download: client.download,
  });
}
