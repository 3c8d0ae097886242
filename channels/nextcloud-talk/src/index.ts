import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { type NextcloudTalkOptions, readOptions, resolveTarget } from "./options.ts";
import { Reader } from "./reader.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { NextcloudLogin, NextcloudTalkOptions } from "./options.ts";

/**
 * One Talk bot. With `login`, a message in doubt is looked up in history, and shows once. Without,
 * a reply in doubt is sent again and marked `possibleDuplicate`, and any other message is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function nextcloudTalk(options: NextcloudTalkOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accountId, apiRoot, secret, login, publishMedia } = settings;
  const reader = login && new Reader(apiRoot, login);
  return defineChannelMessageAdapter({
    id: "nextcloud-talk",
    accountId,
    capabilities: { text: true, media: true, silent: true, replyTo: true, thread: true },
    unknownSend: reader ? {} : { atLeastOnce: ["reply", "followup"] },
    secrets: [secret, login?.appPassword, reader?.credential],
    resolveTarget,
    render: createRender(publishMedia),
    send: createSend(settings, reader),
    receive: createReceive(settings, reader),
    download: reader && ((ctx, id, { target }) => reader.download(ctx, target.id, id)),
  });
}
