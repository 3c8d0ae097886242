import { defineChannelMessageAdapter } from "@sendwell/channel-outbound";
import type { HeldMessage } from "@sendwell/channel-outbound/proofs";
import {
  type ChannelMessageAdapter,
  DeliveryError,
  type InboundEvent,
  type MessageSendContext,
  type RenderedUnit,
  type SourceContext,
  type SubjectUnit,
} from "@sendwell/core";
import { untilAborted } from "@sendwell/core/runtime";
import type { Ledger } from "../platform/ledger.ts";

const MAX_BUTTONS = 100;

/** A channel that writes straight into a ledger. It has no limits, and leaves Markdown as written. */
export function memoryChannel(
  id: string,
  ledger: Ledger,
): { adapter: ChannelMessageAdapter; deliver(event: InboundEvent): Promise<void> } {
  const source = Promise.withResolvers<SourceContext>();
  const subjectOf = ({ subject }: SubjectUnit): HeldMessage => {
    const message = ledger.find(subject.platformMessageId);
    if (message) return message;
    throw new DeliveryError("There is no such message", { kind: "not_found" });
  };
  const adapter = defineChannelMessageAdapter({
    id,
    capabilities: {
      ...{ text: true, media: true, poll: true, payload: true, silent: true },
      ...{ replyTo: true, thread: true, nativeQuote: true },
    },
    // Taking URLs as they are keeps a test off the network.
    render: { media: { takes: "both" }, buttons: { max: MAX_BUTTONS }, cards: true, native: true },
    send: {
      async send(ctx, unit) {
        const { id: conversationId, threadId } = ctx.message.target;
        const message = ledger.add({ conversationId, threadId, ...(await shown(ctx, unit)) });
        return { platformMessageId: message.id };
      },
      edit: async (ctx, unit) => ledger.edit(subjectOf(unit), await shown(ctx, unit)),
      delete: async (_ctx, unit) => ledger.delete(subjectOf(unit)),
      async react(_ctx, unit) {
        const { emoji = "", remove } = unit.payload.reaction ?? {};
        ledger.react(subjectOf(unit), emoji, remove);
      },
    },
    receive: {
      start(ctx) {
        ctx.ready();
        source.resolve(ctx);
        return untilAborted(ctx.signal);
      },
    },
    download: async (_ctx, messageId) =>
      ledger.find(messageId)?.media?.[0]?.bytes ?? new Uint8Array(),
  });
  return { adapter, deliver: async (event) => (await source.promise).accept([event]) };
}

async function shown(
  ctx: MessageSendContext,
  { payload }: RenderedUnit,
): Promise<Partial<HeldMessage>> {
  const { text, poll, card, buttons, silent, replyToId, quote, native } = payload;
  const files = payload.media?.map(async (file) => {
    const { kind, filename, mimeType, url } = file;
    return { kind, filename, mimeType, url, bytes: url ? undefined : await ctx.readMedia(file) };
  });
  const fields = card?.fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return {
    ...{ text, poll, silent, replyToId, quote, raw: native },
    ...(files && { media: await Promise.all(files) }),
    card: card && [card.title, card.text ?? [], fields].flat(),
    buttons: buttons?.map(({ label, token, url }) => ({ label, data: token, url })),
  };
}
