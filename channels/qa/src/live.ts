import type { MessageLiveAdapter, NativeStreamAdapter } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import type { Client } from "./protocol.ts";
import type { Markup } from "./render.ts";
import { placeOf } from "./send.ts";

export function createLive(call: Client, settings: Settings): MessageLiveAdapter<Markup> {
  const { modes, ephemeral, appends, ...pacing } = settings.live;
  return {
    ...pacing,
    modes: modes ?? (settings.edits ? ["partial", "block", "progress", "native"] : ["block"]),
    native: ephemeral ? draftStream(call) : messageStream(call, appends),
    typing: (ctx) => call("typing", placeOf(ctx), ctx.signal),
  };
}

function draftStream(call: Client): NativeStreamAdapter<Markup> {
  return {
    ephemeral: true,
    async start(ctx, { part }) {
      await call("draft", { ...placeOf(ctx), text: part.text }, ctx.signal);
      return {};
    },
    update: (ctx, _handle, { part }) =>
      call("draft", { ...placeOf(ctx), text: part.text }, ctx.signal),
  };
}

function messageStream(call: Client, appends = false): NativeStreamAdapter<Markup> {
  return {
    appends,
    async start(ctx, { part, replyToId }) {
      const params = { ...placeOf(ctx), ...part, replyToId, tag: ctx.sendId, stream: true };
      return { platformMessageId: (await call("send", params, ctx.signal)).id };
    },
    update(ctx, { platformMessageId: id = "" }, { part, delta }) {
      const text = appends ? delta : part.text;
      return call("stream", { ...placeOf(ctx), id, text, append: appends }, ctx.signal);
    },
  };
}
