import { notConnected, type RpcLink } from "@sendwell/adapter-kit";
import {
  type ChannelMessageAdapter,
  defineChannelMessageAdapter,
  type MessageContext,
} from "sendwell/channel-outbound";
import { echoes } from "./echoes.ts";
import { download } from "./files.ts";
import { startImsg, statusOf } from "./imsg.ts";
import { recipientOf, resolveTarget } from "./names.ts";
import { type IMessageOptions, readOptions } from "./options.ts";
import { watch } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { IMessageOptions } from "./options.ts";

/**
 * The Messages account of this Mac, through `imsg rpc`. With imsg's bridge, a text appears once.
 * Otherwise a reply in doubt is sent again and marked `possibleDuplicate`, and the rest are held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function imessage(options: IMessageOptions = {}): ChannelMessageAdapter {
  const settings = readOptions(options);
  let link: RpcLink | undefined;

  function current(): RpcLink {
    if (link) return link;
    throw notConnected();
  }

  // Without the bridge, imsg would try private frameworks, in the same queue as our sends.
  async function showTyping({ signal, message }: MessageContext, typing: boolean): Promise<void> {
    if (!(await statusOf(current(), signal)).bridge?.ready) return;
    await current().call(signal, "typing", { ...recipientOf(message.target), typing });
  }

  return defineChannelMessageAdapter({
    id: "imessage",
    accountId: settings.accountId,
    capabilities: { text: true, media: true, replyTo: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits: settings.rateLimits,
    resolveTarget,
    download,
    render: createRender(),
    send: createSend(current),
    receive: { start: (ctx) => watch(ctx, settings), echoes },
    live: {
      typing: (ctx) => showTyping(ctx, true),
      stopTyping: (ctx) => showTyping(ctx, false),
      typingEveryMs: 30_000,
    },
    async connect(ctx) {
      link = await startImsg(ctx.signal, settings);
      void link.ended.then(ctx.lost);
    },
  });
}
