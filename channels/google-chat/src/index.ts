import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { appToken } from "./credentials.ts";
import { type GoogleChatOptions, readOptions, resolveTarget } from "./options.ts";
import { origin } from "./origin.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { ServiceAccountKey } from "./credentials.ts";
export type { GoogleChatOptions } from "./options.ts";

// Our name for a message holds as long as the message does, which with history off is a day.
const KEY_WINDOW_MS = 24 * 3_600_000;
// Leaves half of a space's writes to its other apps.
const PREVIEW_INTERVAL_MS = 2000;

/**
 * One Google Chat app. Each message is created under a name of its own, so it appears exactly once.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function googleChat(options: GoogleChatOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const token = appToken(settings.serviceAccount, settings.tokenUrl);
  const client = createClient(settings.apiRoot, token);
  return defineChannelMessageAdapter({
    id: "google-chat",
    accountId: settings.accountId,
    capabilities: {
      text: true,
      media: true,
      payload: true,
      silent: true,
      replyTo: true,
      thread: true,
    },
    unknownSend: { nativeKeyWindowMs: KEY_WINDOW_MS },
    rateLimits: [
      // One a second, with a margin for requests that take unequally long.
      { scope: "conversation", count: 1, perMs: 1100 },
      { scope: "account", count: 3000, perMs: 60_000 },
    ],
    secrets: [settings.serviceAccount.privateKey],
    derivedSecrets: token.derivedSecrets,
    refreshCredential: token.refreshCredential,
    resolveTarget,
    origin,
    render: createRender(settings.publishMedia),
    send: createSend(client, settings),
    live: { modes: ["partial", "block", "progress"], minIntervalMs: PREVIEW_INTERVAL_MS },
    receive: createReceive(settings),
    download: client.download,
  });
}
