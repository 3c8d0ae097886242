import { notConnected, type RpcLink } from "@sendwell/adapter-kit";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { type Call, openDaemon } from "./daemon.ts";
import { recipientOf, resolveTarget } from "./names.ts";
import { readOptions, type SignalOptions } from "./options.ts";
import { createReceive } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";

export type { SignalOptions } from "./options.ts";

/**
 * One Signal number, through signal-cli's daemon. Signal has no key and no history, so a reply in
 * doubt is sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function signal(options: SignalOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { account, accountId, rateLimits } = settings;
  let link: RpcLink | undefined;
  const { ended, ...receive } = createReceive(settings);
  const call: Call = (abort, method, params) =>
    link ? link.call(abort, method, { account, ...params }) : Promise.reject(notConnected());

  return defineChannelMessageAdapter({
    id: "signal",
    accountId,
    capabilities: { text: true, media: true, poll: true, replyTo: true, nativeQuote: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits,
    resolveTarget,
    render: createRender(),
    send: createSend(call, account),
    receive,
    live: {
      typing: (ctx) => call(ctx.signal, "sendTyping", recipientOf(ctx.message.target)),
      stopTyping: (ctx) =>
        call(ctx.signal, "sendTyping", { ...recipientOf(ctx.message.target), stop: true }),
      typingEveryMs: 10_000,
    },
    async connect(ctx) {
      link = await openDaemon(ctx.signal, settings);
      void link.ended.then(ctx.lost);
    },
    disconnect: ended,
    async download(ctx, id) {
      const { data } = await call<{ data: string }>(ctx.signal, "getAttachment", { id });
      return Buffer.from(data, "base64");
    },
  });
}
