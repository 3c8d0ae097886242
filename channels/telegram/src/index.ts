import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { createLive } from "./live.ts";
import { readOptions, resolveTarget, type TelegramOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { TelegramOptions, TelegramWebhookOptions } from "./options.ts";

/**
 * One Telegram bot. Telegram cannot say whether a lost request arrived, so a reply in doubt is sent
 * again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function telegram(options: TelegramOptions): ChannelMessageAdapter {
  const { token, apiRoot, accountId, webhook, richTables, rateLimits } = readOptions(options);
  const client = createClient(token, apiRoot);
  return defineChannelMessageAdapter({
    id: "telegram",
    accountId,
    capabilities: {
      text: true,
      media: true,
      poll: true,
      payload: true,
      silent: true,
      replyTo: true,
      thread: true,
      nativeQuote: true,
    },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits,
    secrets: [token, webhook?.secret],
    resolveTarget,
    render: createRender(richTables),
    send: createSend(client),
    live: createLive(client),
    receive: createReceive(client, webhook),
    download: client.download,
  });
}
