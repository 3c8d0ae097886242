import { type PublishMedia, publishing } from "@sendwell/adapter-kit";
import type { StyleRange } from "@sendwell/markdown";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Call } from "./client.ts";
import { classifyError } from "./errors.ts";
import { textStylesOf } from "./render.ts";

// Zalo fetches a photo before it answers, and can be slow.
const FILE_DEADLINE_MS = 150_000;

/** One Bot API call for each unit. */
export function createSend(
  call: Call,
  publish: PublishMedia | undefined,
): MessageSendAdapter<StyleRange[], string> {
  const files = publishing<StyleRange[]>(publish);
  return {
    classifyError,
    needsPrepare: files.needsPrepare,
    prepare: async (ctx, unit) => ({
      ...(await files.prepare?.(ctx, unit)),
      deadlineMs: FILE_DEADLINE_MS,
    }),
    async send(ctx, { payload }) {
      const [method, content] = callFor(ctx, payload);
      const json = { chat_id: ctx.message.target.id, ...content };
      const sent = await call<{ message_id?: string }>(ctx, method, json);
      return { platformMessageId: sent?.message_id };
    },
  };
}

function callFor(
  { prepared: url, message }: MessageSendContext<string>,
  { text, markup, media, native }: UnitPayload<StyleRange[]>,
): [method: string, content: object] {
  if (native !== undefined) return ["sendSticker", { sticker: stickerIn(native) }];
  if (!url) return ["sendMessage", { text, text_styles: textStylesOf(markup) }];
  const kind = media?.[0]?.kind;
  if (kind === "image") return ["sendPhoto", { photo: url }];
  // A group takes a voice note and shows nothing. Only in an answer is the chat's kind known.
  const isSurelyDirect = message.relation?.kind === "reply" && message.target.kind === "direct";
  const isVoiceNote = kind === "voice" && new URL(url).pathname.endsWith(".aac");
  if (isVoiceNote && isSurelyDirect) return ["sendVoice", { voice_url: url }];
  return ["sendMessage", { text: url }];
}

function stickerIn(native: unknown): string {
  const sticker = (native as { sticker?: unknown } | null)?.sticker;
  if (typeof sticker === "string") return sticker;
  throw new DeliveryError('On Zalo, native must be { sticker: "<id>" }', {
    kind: "invalid_payload",
  });
}
