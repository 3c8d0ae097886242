import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createClient } from "./client.ts";
import { createLive } from "./live.ts";
import { readOptions, type TeamsOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";
import { resolveTarget } from "./target.ts";

export type { TeamsOptions } from "./options.ts";

/**
 * One Microsoft Teams bot. Teams cannot say whether a lost request arrived, so a reply in doubt is
 * sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function teams(options: TeamsOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const client = createClient(settings);
  return defineChannelMessageAdapter({
    id: "teams",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, payload: true, replyTo: true, thread: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: [
      { scope: "conversation", count: 7, perMs: 1000 },
      { scope: "conversation", count: 8, perMs: 2000 },
      { scope: "conversation", count: 60, perMs: 30_000 },
      { scope: "conversation", count: 1800, perMs: 3_600_000 },
      { scope: "account", count: 50, perMs: 1000 },
    ],
    secrets: [settings.appPassword],
    derivedSecrets: client.token.derivedSecrets,
    refreshCredential: client.token.refreshCredential,
    resolveTarget,
    render: createRender(settings.publishMedia),
    send: createSend(client, settings),
    live: createLive(client),
    receive: createReceive(settings),
    download: client.download,
  });
}
