import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createHelix } from "./helix.ts";
import { createLogin } from "./login.ts";
import { readOptions, resolveTarget, type TwitchOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { TwitchOptions } from "./options.ts";

/**
 * One Twitch user in chat. Twitch cannot say whether a lost request arrived, so a reply in doubt is
 * sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function twitch(options: TwitchOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const login = createLogin(settings);
  const helix = createHelix(settings, login);
  return defineChannelMessageAdapter({
    id: "twitch",
    accountId: settings.accountId,
    capabilities: { text: true, replyTo: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: settings.rateLimits,
    secrets: [settings.clientSecret, settings.refreshToken, settings.accessToken],
    derivedSecrets: login.derivedSecrets,
    refreshCredential: login.refreshCredential,
    resolveTarget,
    render: createRender(),
    send: createSend(helix, login),
    receive: createReceive({ settings, helix, login }),
  });
}
