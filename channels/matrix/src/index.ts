import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { createLink } from "./device.ts";
import { createLive } from "./live.ts";
import { download } from "./media.ts";
import { type MatrixOptions, readOptions, resolveTarget } from "./options.ts";
import { ORIGIN, type RoomEvent } from "./protocol.ts";
import { listen } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { MatrixOptions } from "./options.ts";

// The specification names no window. Synapse keeps a day, and other servers less.
const TRANSACTION_WINDOW_MS = 30 * 60_000;

/**
 * One Matrix account, on one device. A message in doubt is repeated under its transaction id for
 * half an hour, and after that looked for in the room's history, so it appears once.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function matrix(options: MatrixOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const link = createLink(settings);
  return defineChannelMessageAdapter({
    id: "matrix",
    accountId: settings.accountId,
    capabilities: {
      text: true,
      media: true,
      payload: true,
      silent: true,
      replyTo: true,
      thread: true,
    },
    unknownSend: { nativeKeyWindowMs: TRANSACTION_WINDOW_MS },
    rateLimits: settings.rateLimits,
    secrets: [settings.accessToken],
    resolveTarget,
    connect: link.connect,
    disconnect: link.disconnect,
    render: createRender(),
    send: createSend(link),
    live: createLive(link, settings),
    receive: { start: (ctx) => listen(link.device(), ctx, settings) },
    origin: { encode: (origin) => origin, decode: (raw) => (raw as RoomEvent).content[ORIGIN] },
    download: (ctx, _attachmentId, message) => download(link.device().client, ctx, message),
  });
}
