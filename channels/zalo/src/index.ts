import { downloadingUrls } from "@sendwell/adapter-kit";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createCall } from "./client.ts";
import { readOptions, type ZaloOptions } from "./options.ts";
import { byPolling, byWebhook } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { ZaloOptions } from "./options.ts";

/**
 * One bot on the Zalo Bot API. Zalo has neither keys nor history, so a reply in doubt is sent again
 * and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function zalo(options: ZaloOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accountId, token, webhookSecret, publishMedia, allowPrivateUrls } = settings;
  const call = createCall(settings);
  return defineChannelMessageAdapter({
    id: "zalo",
    accountId,
    capabilities: { text: true, media: true, payload: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    secrets: [token, webhookSecret],
    render: createRender(publishMedia),
    send: createSend(call, publishMedia),
    receive: webhookSecret ? byWebhook(call, webhookSecret) : byPolling(call),
    live: {
      typing: (ctx) =>
        call(ctx, "sendChatAction", { chat_id: ctx.message.target.id, action: "typing" }),
    },
    download: downloadingUrls(allowPrivateUrls),
  });
}
