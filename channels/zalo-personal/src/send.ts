import type { StyleRange } from "@sendwell/markdown";
import { imageDimensionsFromData } from "image-dimensions";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type StoredMedia,
  type SubjectUnit,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { classifyError } from "./errors.ts";
import type { Attachment, MessageContent, MessageIds, Sent, Sticker } from "./library.ts";
import { threadOf } from "./options.ts";
import { findQuote } from "./quotes.ts";
import { REACTION_CODES } from "./reactions.ts";
import { toStyle } from "./render.ts";

/** One text or one file for each call, so that each makes one message. */
export function createSend(client: Client): MessageSendAdapter<StyleRange[]> {
  return {
    classifyError,
    async send(ctx, { payload }) {
      if (payload.poll) {
        const { question, options, multiple: allowMultiChoices } = payload.poll;
        const [groupId] = threadOf(ctx.message.target);
        const poll = { question, options, allowMultiChoices };
        await client.call(ctx, (api) => api.createPoll(poll, groupId));
        // Zalo tells the poll's id, which is no message's.
        return {};
      }
      const id = (await post(client, ctx, payload))?.msgId;
      if (id) return { platformMessageId: String(id) };
      // A blocked send can end so, and repeating it would look like spam.
      const verdict = { kind: "permission", certainty: "maybe_sent" } as const;
      throw new DeliveryError("Zalo gave the message no id, and may have withheld it", verdict);
    },
    async delete(ctx, unit) {
      const ids = await idsOf(ctx, unit);
      await client.call(ctx, (api) => api.undo(ids, ...threadOf(ctx.message.target)));
    },
    async react(ctx, unit) {
      const { emoji = "", remove } = unit.payload.reaction ?? {};
      const code = REACTION_CODES.get(emoji) ?? REACTION_CODES.get(`${emoji}\ufe0f`);
      if (!code) {
        const choices = [...REACTION_CODES.keys()].join(" ");
        throw new DeliveryError(`Zalo's reactions are ${choices}`, { kind: "invalid_payload" });
      }
      const [threadId, type] = threadOf(ctx.message.target);
      const subject = { data: await idsOf(ctx, unit), threadId, type };
      await client.call(ctx, (api) => api.addReaction(remove ? "" : code, subject));
    },
  };
}

async function post(
  client: Client,
  ctx: MessageSendContext,
  payload: UnitPayload<StyleRange[]>,
): Promise<Sent | null | undefined> {
  const thread = threadOf(ctx.message.target);
  if (payload.native !== undefined) {
    const sticker = stickerIn(payload.native);
    return client.call(ctx, (api) => api.sendSticker(sticker, ...thread));
  }
  const content = await contentOf(ctx, payload);
  const bytes = content.attachments?.data.length;
  const sent = await client.call(ctx, (api) => api.sendMessage(content, ...thread), bytes);
  return sent.message ?? sent.attachment[0];
}

function stickerIn(native: unknown): Sticker {
  const sticker = (native as { sticker?: Sticker } | null)?.sticker;
  if (sticker?.id) return sticker;
  throw new DeliveryError("On Zalo, native must be { sticker: { id, cateId, type } }", {
    kind: "invalid_payload",
  });
}

async function contentOf(
  ctx: MessageSendContext,
  { text, markup, media, replyToId }: UnitPayload<StyleRange[]>,
): Promise<MessageContent> {
  if (media?.[0]) return { msg: "", attachments: await attachmentOf(ctx, media[0]) };
  const quote = replyToId ? await findQuote(ctx, replyToId) : undefined;
  // zca-js refuses the whole message for a quote of these two.
  const isRichText = quote?.msgType === "webchat" && typeof quote.content !== "string";
  return {
    msg: text,
    styles: markup?.length ? markup.map(toStyle) : undefined,
    quote: isRichText || quote?.msgType === "group.poll" ? undefined : quote,
  };
}

async function attachmentOf(ctx: MessageSendContext, media: StoredMedia): Promise<Attachment> {
  const bytes = await ctx.readMedia(media);
  const { width, height } = imageDimensionsFromData(bytes) ?? {};
  return {
    data: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    filename: media.filename,
    metadata: { totalSize: bytes.length, width, height },
  };
}

/** Both ids of a message. The second comes with its echo, which may still be on its way. */
async function idsOf(ctx: MessageSendContext, { subject }: SubjectUnit): Promise<MessageIds> {
  const known = await findQuote(ctx, subject.platformMessageId);
  if (known) return known;
  const verdict = { kind: "transient", certainty: "not_sent" } as const;
  throw new DeliveryError("That message has not been seen on Zalo's socket", verdict);
}
