import {
  DeliveryError,
  type MessageContext,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type RenderedButton,
  type StoredMedia,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { isUserId } from "./options.ts";
import { mediaType } from "./render.ts";

const PRODUCT = { messaging_product: "whatsapp" };
// An upload lasts 30 days.
const UPLOAD_KEPT_MS = 29 * 24 * 3_600_000;

/** Turns each unit into one call. What is prepared is the id of an upload. */
export function createSend(client: Client): MessageSendAdapter<unknown, string> {
  return {
    needsPrepare: ({ payload }) => payload.media !== undefined,
    async prepare(ctx, { payload: { media: [file] = [] } }) {
      const data = file && (await upload(client, ctx, file));
      return { data, validUntil: ctx.clock.now() + UPLOAD_KEPT_MS };
    },
    async send(ctx, { payload }) {
      const context = payload.replyToId && { message_id: payload.replyToId };
      return post(client, ctx, { context, ...contentOf(payload, ctx.prepared) });
    },
    react(ctx, { subject, payload: { reaction } }) {
      const emoji = reaction?.remove ? "" : reaction?.emoji;
      const message_id = subject.platformMessageId;
      return post(client, ctx, { type: "reaction", reaction: { message_id, emoji } });
    },
  };
}

/** WhatsApp shows typing only together with a read mark on the message that is being answered. */
export async function showTyping(client: Client, ctx: MessageContext): Promise<void> {
  const { relation } = ctx.message;
  if (relation?.kind !== "reply" || !relation.inboundMessageId) return;
  const read = { status: "read", message_id: relation.inboundMessageId };
  await client.post(ctx, "messages", {
    json: { ...PRODUCT, ...read, typing_indicator: { type: "text" } },
  });
}

async function post(
  client: Client,
  ctx: MessageSendContext,
  content: object,
): Promise<PlatformMessage> {
  const { id } = ctx.message.target;
  // Without the plus, Meta may put the business's own country code in front.
  const [to, recipient] = isUserId(id) ? [undefined, id] : [`+${id}`, undefined];
  const address = { recipient_type: "individual", to, recipient };
  const { messages } = await client.post<{ messages: [{ id: string }] }>(ctx, "messages", {
    json: { ...content, ...PRODUCT, ...address, biz_opaque_callback_data: ctx.sendId },
  });
  return { platformMessageId: messages[0].id };
}

async function upload(client: Client, ctx: MessageSendContext, file: StoredMedia): Promise<string> {
  const { filename, mimeType: type } = file;
  const body = new FormData();
  body.set("messaging_product", PRODUCT.messaging_product);
  body.set("type", type);
  body.set("file", new File([await ctx.readMedia(file)], filename, { type }));
  return (await client.post<{ id: string }>(ctx, "media", { body })).id;
}

function contentOf(payload: UnitPayload, uploadId: string | undefined): object {
  const { text, media: [file] = [], buttons, native } = payload;
  if (native !== undefined) return nativeContent(native);
  if (buttons) {
    return { type: "interactive", interactive: { body: { text }, ...actionOf(buttons) } };
  }
  if (!file) return { type: "text", text: { body: text } };
  const type = mediaType(file);
  const details = {
    id: uploadId,
    caption: text || undefined,
    filename: type === "document" ? file.filename : undefined,
    voice: (type === "audio" && file.kind === "voice" && /ogg/.test(file.mimeType)) || undefined,
  };
  return { type, [type]: details };
}

function actionOf(buttons: RenderedButton[]): object {
  const [{ label, url } = { label: "" }] = buttons;
  if (url) {
    return {
      type: "cta_url",
      action: { name: "cta_url", parameters: { display_text: label, url } },
    };
  }
  const replies = buttons.map((one) => ({
    type: "reply",
    reply: { id: one.token, title: one.label },
  }));
  return { type: "button", action: { buttons: replies } };
}

function nativeContent(native: UnitPayload["native"]): object {
  if (typeof native === "object" && native !== null && "type" in native) return native;
  throw new DeliveryError('Native content must be like { type: "template", template }', {
    kind: "invalid_payload",
  });
}
