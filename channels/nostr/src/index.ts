import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import type { Letter } from "./envelope.ts";
import { downloadFile } from "./files.ts";
import { type NostrOptions, readOptions, resolveTarget } from "./options.ts";
import { Pool } from "./pool.ts";
import { listen } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { NostrOptions } from "./options.ts";

// An event's id never lapses. A week is as long as an intent is kept.
const SAME_EVENT_WINDOW_MS = 7 * 24 * 3_600_000;

/**
 * One Nostr key's encrypted direct messages. Each message is signed once and stored, so one in doubt
 * is published again under the same id, and appears once.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function nostr(options: NostrOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  let pool: Pool;
  return defineChannelMessageAdapter({
    id: "nostr",
    accountId: settings.accountId,
    capabilities: { text: true, replyTo: true, media: settings.publishMedia !== undefined },
    unknownSend: { nativeKeyWindowMs: SAME_EVENT_WINDOW_MS },
    rateLimits: settings.rateLimits,
    secrets: [settings.privateKey],
    resolveTarget,
    async connect(ctx) {
      pool = new Pool(ctx, settings);
    },
    render: createRender(),
    send: createSend(settings, () => pool),
    receive: { start: (ctx) => listen(ctx, settings) },
    download: (ctx, _url, { raw }) => downloadFile(ctx, raw as Letter, settings.allowPrivateUrls),
  });
}
