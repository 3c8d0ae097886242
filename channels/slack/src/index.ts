import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { download } from "./files.ts";
import { createLive } from "./live.ts";
import { origin } from "./metadata.ts";
import { readOptions, resolveTarget, type SlackOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { SlackOptions } from "./options.ts";

/**
 * One Slack app in one workspace. A message in doubt is looked for in the conversation's history,
 * and is sent again only if it is not there.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function slack(options: SlackOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { token, appToken, signingSecret, apiRoot, accountId, rateLimits } = settings;
  const client = createClient(token, apiRoot);
  return defineChannelMessageAdapter({
    id: "slack",
    accountId,
    capabilities: { text: true, media: true, payload: true, thread: true },
    rateLimits,
    secrets: [token, appToken, signingSecret],
    resolveTarget,
    origin,
    render: createRender(),
    send: createSend(client),
    live: createLive(client),
    receive: createReceive(client, settings),
    download: (ctx, fileId) => download(client, ctx, fileId, settings),
  });
}
