import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { httpTransport } from "./http.ts";
import { createLive } from "./live.ts";
import { type QaChannelOptions, type Settings, withDefaults } from "./options.ts";
import { type Client, kindOfChat, type QaCall, type Transport } from "./protocol.ts";
import { createReceive } from "./receive.ts";
import { createRender, type Markup } from "./render.ts";
import { createSend, type Uploads } from "./send.ts";

/** Where a platform is served, and what kind it is. `QaPlatform.serve` gives this. */
export interface QaRemoteOptions extends QaChannelOptions {
  url: string;
}

/** The channel for a platform that is served over HTTP, as by another process. */
export function qaChannel(options: QaRemoteOptions): ChannelMessageAdapter {
  return createChannel(httpTransport(options.url), withDefaults(options));
}

export function createChannel(transport: Transport, settings: Settings): ChannelMessageAdapter {
  const { id, accountId, token, guarantee, rateLimits, settleMs } = settings;
  const call = ((method, params, signal) =>
    transport({ method, params, bot: accountId, token } as QaCall, signal)) as Client;
  return defineChannelMessageAdapter<Markup, Uploads>({
    id,
    accountId,
    capabilities: {
      ...{ text: true, media: true, poll: true, payload: true, silent: true },
      ...{ replyTo: true, thread: true, nativeQuote: true },
      ...settings.capabilities,
    },
    send: createSend(call, settings),
    render: createRender(settings),
    receive: createReceive(call, settings),
    live: createLive(call, settings),
    origin: settings.hiddenField
      ? { encode: (origin) => origin, decode: (raw) => (raw as { hidden?: unknown }).hidden }
      : undefined,
    rateLimits,
    unknownSend: {
      settleMs,
      nativeKeyWindowMs: guarantee === "native_key" ? settings.keyWindowMs : undefined,
      atLeastOnce: guarantee === "none" && settings.atLeastOnce ? ["reply", "followup"] : undefined,
    },
    secrets: [token],
    resolveTarget: (to, threadId) => ({ kind: kindOfChat(to), id: to, threadId }),
    connect: settings.connects
      ? async (ctx) => {
          await call("connect", {}, ctx.signal);
          call("watch", {}, ctx.signal).catch(ctx.lost);
        }
      : undefined,
    download: async (ctx, fileId) =>
      Buffer.from(await call("download", { id: fileId }, ctx.signal), "base64"),
  });
}
