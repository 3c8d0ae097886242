import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { listen } from "./gateway.ts";
import { createLive } from "./live.ts";
import { type QQBotOptions, readOptions } from "./options.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";
import { resolveTarget } from "./target.ts";
import { createWebhook } from "./webhook.ts";

export type { QQBotOptions, Speak } from "./options.ts";

/**
 * One QQ bot, for direct chats and groups. A passive reply in doubt is repeated under its `msg_seq`,
 * and appears once. A reply beyond QQ's window or cap may appear twice, and any other message is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function qqbot(options: QQBotOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "qqbot",
    accountId: settings.accountId,
    capabilities: { text: true, media: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: settings.rateLimits,
    secrets: [settings.appSecret],
    derivedSecrets: client.token.derivedSecrets,
    refreshCredential: client.token.refreshCredential,
    resolveTarget,
    render: createRender(settings),
    send: createSend(client, settings.speak),
    live: settings.markdown ? createLive(client) : undefined,
    receive: settings.webhook
      ? { webhook: createWebhook(settings.appSecret) }
      : { start: (ctx) => listen(client, ctx) },
    download: client.download,
  });
}
