import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { createLive } from "./live.ts";
import { type FeishuOptions, readOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";
import { resolveTarget } from "./target.ts";

export type { FeishuOptions, FeishuRenderMode, FeishuWebhookOptions } from "./options.ts";

const UUID_WINDOW_MS = 3_600_000;

/**
 * One Feishu or Lark bot. A chat message in doubt is repeated under its uuid, and so appears once if
 * that happens within an hour. Later, and in document comments, a reply may appear twice.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function feishu(options: FeishuOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "feishu",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, payload: true, replyTo: true, thread: true },
    unknownSend: { nativeKeyWindowMs: UUID_WINDOW_MS, atLeastOnce: ["reply", "followup"] },
    rateLimits: settings.rateLimits,
    secrets: [settings.appSecret, settings.webhook?.encryptKey],
    derivedSecrets: client.token.derivedSecrets,
    refreshCredential: client.token.refreshCredential,
    resolveTarget,
    render: createRender(settings),
    send: createSend(client),
    live: createLive(client, settings.renderMode),
    receive: createReceive(client, settings),
    download: client.download,
  });
}
