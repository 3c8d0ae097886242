import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import {
  MAX_CAPTION_LENGTH,
  MAX_TEXT_LENGTH,
  whatsappText,
  withAudioCaptionApart,
} from "./dialect.ts";
import { jidOf, resolveTarget } from "./web/address.ts";
import { download } from "./web/download.ts";
import { classifyError } from "./web/errors.ts";
import { Link } from "./web/link.ts";
import { readOptions, type WhatsAppWebOptions } from "./web/options.ts";
import { createSend } from "./web/send.ts";

export type { WhatsAppWebOptions, WhatsAppWebSocket } from "./web/options.ts";

const CONFIRM_WITHIN_MS = 15_000;
const TYPING_EVERY_MS = 8000;
const MAX_POLL_OPTIONS = 12;

/**
 * One WhatsApp account as a linked device, through Baileys. WhatsApp does not endorse this, and may
 * ban the account. A reply in doubt is sent again under its id, and any other message is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function whatsappWeb(options: WhatsAppWebOptions = {}): ChannelMessageAdapter {
  const settings = readOptions(options);
  const link = new Link(settings);
  return defineChannelMessageAdapter({
    id: "whatsapp-web",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, poll: true, replyTo: true },
    unknownSend: { atLeastOnce: ["reply", "followup"], confirmWithinMs: CONFIRM_WITHIN_MS },
    rateLimits: settings.rateLimits,
    resolveTarget,
    singleSession: true,
    connect: (ctx) => link.connect(ctx),
    disconnect: () => link.settled(),
    render: {
      text: whatsappText(MAX_TEXT_LENGTH),
      media: { caption: whatsappText(MAX_CAPTION_LENGTH) },
      fitsPoll: (poll) => poll.options.length <= MAX_POLL_OPTIONS,
      units: (units) => units.flatMap(withAudioCaptionApart),
    },
    send: { ...createSend(link), classifyError },
    live: {
      typing: async ({ message }) =>
        link.open().socket.sendPresenceUpdate("composing", jidOf(message.target)),
      typingEveryMs: TYPING_EVERY_MS,
    },
    receive: { start: (ctx) => link.listen(ctx) },
    download: (ctx, _id, message) => download(ctx, message, settings.mediaRoot),
  });
}
