import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { classifyError } from "./errors.ts";
import { readOptions, resolveTarget, type WhatsAppOptions } from "./options.ts";
import { createWebhook } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend, showTyping } from "./send.ts";

export type { WhatsAppOptions, WhatsAppWebhookOptions } from "./options.ts";

const CONFIRM_WITHIN_MS = 15_000;
// The mark lasts 25 s.
const TYPING_EVERY_MS = 20_000;

/**
 * One business number on the Cloud API. A message in doubt waits for its status webhook. If none
 * comes, a reply is sent again and marked `possibleDuplicate`, and any other message is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function whatsapp(options: WhatsAppOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accessToken, phoneNumberId, webhook } = settings;
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "whatsapp",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, payload: true, replyTo: true },
    unknownSend: {
      atLeastOnce: ["reply", "followup"],
      confirmWithinMs: webhook && CONFIRM_WITHIN_MS,
    },
    rateLimits: settings.rateLimits,
    secrets: [accessToken, webhook?.appSecret, webhook?.verifyToken],
    resolveTarget,
    render: createRender(),
    send: { ...createSend(client), classifyError },
    live: { typing: (ctx) => showTyping(client, ctx), typingEveryMs: TYPING_EVERY_MS },
    receive: webhook && { webhook: createWebhook(webhook, phoneNumberId) },
    download: client.download,
  });
}
