import { downloadingUrls, notConnected } from "@sendwell/adapter-kit";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { resolveTarget } from "./names.ts";
import { readOptions, type TlonOptions } from "./options.ts";
import { listen } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";
import { Sender } from "./sender.ts";
import { Ship } from "./ship.ts";

export type { TlonOptions } from "./options.ts";

/**
 * One Urbit ship that runs Tlon. A direct message appears exactly once. In a channel, a reply in doubt
 * that cannot be found is sent again and marked `possibleDuplicate`, and any other message is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function tlon(options: TlonOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accountId, rateLimits, code, allowPrivateUrls } = settings;
  const ship = new Ship(settings);
  let sender: Sender | undefined;

  function current(): Sender {
    if (sender) return sender;
    throw notConnected();
  }

  return defineChannelMessageAdapter({
    id: "tlon",
    accountId,
    capabilities: { text: true, media: true, replyTo: true, thread: true },
    unknownSend: { atLeastOnce: ["reply", "followup"], confirmWithinMs: 2000 },
    rateLimits,
    secrets: [code],
    derivedSecrets: ship.session.derivedSecrets,
    refreshCredential: ship.session.refreshCredential,
    resolveTarget,
    render: createRender(settings),
    send: createSend(ship, current, settings.publishMedia),
    receive: { start: (ctx) => listen(ctx, ship) },
    async connect(ctx) {
      const opening = new Sender(ctx, ship);
      await opening.airlock.open();
      sender = opening;
      void opening.airlock.ended.then(ctx.lost);
    },
    download: downloadingUrls(allowPrivateUrls),
  });
}
