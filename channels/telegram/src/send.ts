import { InputFile } from "grammy";
import type { InlineKeyboardMarkup, Message, ReactionTypeEmoji } from "grammy/types";
import type {
  MessageSendAdapter,
  MessageSendContext,
  PlatformMessage,
  RenderedUnit,
  StoredMedia,
  SubjectUnit,
  UnitPayload,
} from "sendwell/channel-outbound";
import { type Client, chatOf, type Params } from "./client.ts";
import type { Markup } from "./dialect.ts";
import { classifyError, ignoreNotModified } from "./errors.ts";
import { mediaType } from "./render.ts";

type Payload = UnitPayload<Markup>;
type Envelope = Omit<Params<"sendMessage">, "text">;

/** Turns each unit into one Bot API call. */
export function createSend(client: Client): MessageSendAdapter<Markup> {
  return {
    async send(ctx: MessageSendContext, unit: RenderedUnit<Markup>): Promise<PlatformMessage[]> {
      const sent = await post(client, ctx, unit.payload);
      return [sent].flat().map(toReceipt);
    },
    edit: (ctx, unit) => edit(client, ctx, unit).catch(ignoreNotModified),
    delete: (ctx, unit) => client.call(ctx, "deleteMessage", subjectOf(ctx, unit)),
    react: (ctx, unit) => react(client, ctx, unit),
    classifyError,
  };
}

function post(
  client: Client,
  ctx: MessageSendContext,
  payload: Payload,
): Promise<Message | Message[]> {
  const { text, markup, poll, media } = payload;
  const envelope = envelopeOf(ctx, payload);
  if (media) return postMedia(client, ctx, payload, media);
  if (poll) {
    return client.call(ctx, "sendPoll", {
      ...envelope,
      question: poll.question,
      options: poll.options.map((option) => ({ text: option })),
      allows_multiple_answers: poll.multiple,
    });
  }
  if (markup?.html) {
    return client.call(ctx, "sendRichMessage", {
      ...envelope,
      rich_message: { html: markup.html },
    });
  }
  return client.call(ctx, "sendMessage", { ...envelope, text, entities: markup?.entities });
}

async function postMedia(
  client: Client,
  ctx: MessageSendContext,
  payload: Payload,
  media: StoredMedia[],
): Promise<Message | Message[]> {
  const envelope = envelopeOf(ctx, payload);
  const files = await Promise.all(
    media.map(async (file, index) => ({
      type: mediaType(file),
      // grammY writes the name into a header unquoted.
      media: new InputFile(await ctx.readMedia(file), file.filename.replace(/[\r\n;"]/g, "_")),
      duration: file.durationMs && Math.ceil(file.durationMs / 1000),
      ...(index === 0 && captionOf(payload)),
    })),
  );
  const [first] = files;
  if (!first || files.length > 1) {
    const album = files as Params<"sendMediaGroup">["media"];
    return client.call(ctx, "sendMediaGroup", { ...envelope, media: album });
  }
  const { type, media: file, ...details } = first;
  const params = { ...envelope, ...details };
  if (type === "photo") return client.call(ctx, "sendPhoto", { ...params, photo: file });
  if (type === "video") return client.call(ctx, "sendVideo", { ...params, video: file });
  if (type === "audio") return client.call(ctx, "sendAudio", { ...params, audio: file });
  if (type === "voice") return client.call(ctx, "sendVoice", { ...params, voice: file });
  return client.call(ctx, "sendDocument", { ...params, document: file });
}

function edit(
  client: Client,
  ctx: MessageSendContext,
  unit: SubjectUnit<Markup>,
): Promise<unknown> {
  const { payload, subject } = unit;
  const { text, markup } = payload;
  const params = { ...subjectOf(ctx, unit), reply_markup: keyboardOf(payload) };
  if (subject.kind === "media" || subject.kind === "voice") {
    return client.call(ctx, "editMessageCaption", { ...params, ...captionOf(payload) });
  }
  const content = markup?.html
    ? { rich_message: { html: markup.html } }
    : { text, entities: markup?.entities };
  return client.call(ctx, "editMessageText", { ...params, ...content });
}

function react(client: Client, ctx: MessageSendContext, unit: SubjectUnit): Promise<unknown> {
  const { emoji = "", remove } = unit.payload.reaction ?? {};
  // Telegram's list has ❤, and keyboards type it with a variation selector.
  const bare = emoji.replaceAll("\ufe0f", "") as ReactionTypeEmoji["emoji"];
  const reaction = remove ? [] : [{ type: "emoji" as const, emoji: bare }];
  return client.call(ctx, "setMessageReaction", { ...subjectOf(ctx, unit), reaction });
}

/** What every kind of message has: where it goes, what it answers and its buttons. */
function envelopeOf(ctx: MessageSendContext, payload: Payload): Envelope {
  const { silent, replyToId, quote } = payload;
  return {
    ...chatOf(ctx.message.target),
    disable_notification: silent,
    reply_parameters: replyToId ? { message_id: Number(replyToId), quote } : undefined,
    reply_markup: keyboardOf(payload),
  };
}

function captionOf({ text, markup }: Payload): Partial<Params<"editMessageCaption">> {
  return { caption: text, caption_entities: markup?.entities };
}

/** One button to a row, because Telegram cuts off labels that share one. */
function keyboardOf({ buttons }: Payload): InlineKeyboardMarkup | undefined {
  const rows = buttons?.map(({ label: text, style, url, token = "" }) => [
    url ? { text, style, url } : { text, style, callback_data: token },
  ]);
  return rows && { inline_keyboard: rows };
}

function subjectOf(ctx: MessageSendContext, { subject }: SubjectUnit): Params<"deleteMessage"> {
  return { chat_id: ctx.message.target.id, message_id: Number(subject.platformMessageId) };
}

/** The id is 0 while Telegram is still processing a video. */
function toReceipt({ message_id: id }: Message): PlatformMessage {
  return { platformMessageId: id ? String(id) : undefined };
}
