import { downloadingUrls, eventBuffer } from "@sendwell/adapter-kit";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { Client } from "./client.ts";
import { connect } from "./connect.ts";
import { readOptions, resolveTarget, threadOf, type ZaloPersonalOptions } from "./options.ts";
import { listen } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { ZaloCredentials, ZaloPersonalOptions } from "./options.ts";

// Shorter cookies are settings such as `vi`, which must not be cut out of every error.
const MIN_SECRET_LENGTH = 12;

/**
 * A person's Zalo account, through the unofficial zca-js, for which Zalo may ban it. A reply in doubt
 * is sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function zaloPersonal(options: ZaloPersonalOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { cookie: cookies, imei } = settings.credentials;
  const values = cookies.map(({ value = "" }: { value?: string }) => value);
  const client = new Client(settings);
  const heard = eventBuffer();
  return defineChannelMessageAdapter({
    id: "zalo-personal",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, poll: true, payload: true, replyTo: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: [{ scope: "account", count: 5, perMs: 2000 }],
    secrets: [imei, ...values.filter(({ length }) => length >= MIN_SECRET_LENGTH)],
    resolveTarget,
    connect: (ctx) => connect(ctx, client, heard),
    singleSession: true,
    render: createRender(),
    send: createSend(client),
    receive: { start: async (ctx) => listen(ctx, client.api, heard) },
    live: {
      typing: (ctx) =>
        client.call(ctx, (api) => api.sendTypingEvent(...threadOf(ctx.message.target))),
    },
    download: downloadingUrls(settings.allowPrivateUrls),
  });
}
