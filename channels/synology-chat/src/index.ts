import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { readOptions, resolveTarget, type SynologyChatOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { SynologyChannel, SynologyChatOptions } from "./options.ts";

/**
 * A bot and any number of channels on one NAS. Chat has neither keys nor history, so a reply in
 * doubt is sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function synologyChat(options: SynologyChatOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accountId, bot, channels, outgoingTokens } = settings;
  return defineChannelMessageAdapter({
    id: "synology-chat",
    accountId,
    capabilities: { text: true, media: true, payload: bot !== undefined },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: [{ scope: "account", count: 1, perMs: 750 }],
    secrets: [bot?.token, ...channels.values().map(({ token }) => token), ...outgoingTokens],
    resolveTarget: (to) => resolveTarget(settings, to),
    render: createRender(settings),
    send: createSend(settings),
    receive: createReceive(settings),
  });
}
