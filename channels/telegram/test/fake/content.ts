import type { HeldButton, HeldMedia, HeldMessage } from "@sendwell/testing";
import type { InlineKeyboardMarkup, MessageEntity, ReplyParameters } from "grammy/types";
import { demand, type Upload } from "./protocol.ts";

interface InputMedia {
  type: keyof typeof MEDIA_KINDS;
  media: unknown;
  caption?: string;
  caption_entities?: MessageEntity[];
}

/** The arguments of the methods that send or change a message. */
export interface MessageParams {
  [field: string]: unknown;
  chat_id?: string | number;
  message_id?: number;
  message_thread_id?: number;
  direct_messages_topic_id?: number;
  text?: string;
  entities?: MessageEntity[];
  caption?: string;
  caption_entities?: MessageEntity[];
  rich_message?: { html?: string };
  media?: InputMedia[];
  question?: string;
  options?: { text: string }[];
  reaction?: { emoji: string }[];
  reply_markup?: InlineKeyboardMarkup;
  reply_parameters?: ReplyParameters;
}

/** What a message shows. `raw` holds its formatting: `entities`, or the `html` of a rich message. */
export type Content = Partial<HeldMessage>;

export const MEDIA_KINDS = {
  photo: "image",
  video: "video",
  audio: "audio",
  voice: "voice",
  document: "file",
} as const;

const MEGABYTE = 1024 * 1024;
const ENTITY_TYPES =
  /^(bold|italic|underline|strikethrough|spoiler|code|pre|blockquote|text_link)$/;
const RICH_TAGS =
  /^(a|b|strong|i|em|s|del|code|pre|p|br|hr|h[1-6]|ul|ol|li|blockquote|table|tr|th|td)$/;
const HTML_ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };

export function readText({ text = "", entities }: MessageParams): Content {
  demand(text.trim(), "message text is empty");
  demand([...text].length <= 4096, "message is too long");
  return formatted(text, entities);
}

export function readCaption(params: Pick<InputMedia, "caption" | "caption_entities">): Content {
  const { caption = "", caption_entities: entities } = params;
  demand([...caption].length <= 1024, "message caption is too long");
  return formatted(caption, entities);
}

export function readRich({ rich_message: { html = "" } = {} }: MessageParams): Content {
  const tags = [...html.matchAll(/<(\w+)/g)].map(([, name = ""]) => name);
  for (const tag of tags) demand(RICH_TAGS.test(tag), `unsupported start tag "${tag}"`);
  const blocks = tags.filter((tag) => /^(p|pre|h.|.l|li|blockquote|table|tr)$/.test(tag));
  demand(blocks.length <= 500, "too many blocks in the rich message");
  for (const row of html.split("<tr>")) {
    demand(row.split(/<t[hd]>/).length - 1 <= 20, "too many columns in the table");
  }
  const text = html
    .replace(/<\/t[hd]>(?!<\/tr>)/g, "\t")
    .replace(/<br>|<\/(p|tr|li|pre|h\d)>/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|amp|quot);/g, (_, name: string) => HTML_ENTITIES[name] ?? "")
    .trim();
  demand(text && [...text].length <= 32_768, "rich message is empty or too long");
  return { text, raw: { html } };
}

export function readPoll(params: MessageParams): Content {
  const { question = "" } = params;
  const options = params.options?.map(({ text }) => text) ?? [];
  demand(question && [...question].length <= 300, "poll question length must not exceed 300");
  demand(options.length >= 1 && options.length <= 12, "poll can't have more than 12 options");
  for (const option of options) {
    demand(option && [...option].length <= 100, "poll options length must not exceed 100");
  }
  return { poll: { question, options, multiple: params.allows_multiple_answers === true } };
}

export function readMedia(item: InputMedia, params: MessageParams): Content {
  const upload = params[String(item.media).replace("attach://", "")] as Upload | undefined;
  demand(upload?.bytes.length, "file must be non-empty");
  const maxBytes = (item.type === "photo" ? 10 : 50) * MEGABYTE;
  demand(upload.bytes.length <= maxBytes, "file is too big");
  if (item.type === "photo") demand(aspectRatio(upload.bytes) <= 20, "PHOTO_INVALID_DIMENSIONS");
  const file: HeldMedia = { kind: MEDIA_KINDS[item.type], ...upload };
  return { ...readCaption(item), media: [file] };
}

export function readAlbum(params: MessageParams): Content[] {
  const items = params.media ?? [];
  demand(items.length >= 2 && items.length <= 10, "wrong number of messages in the album");
  const families = new Set(items.map(({ type }) => (type === "video" ? "photo" : type)));
  demand(
    families.size === 1 && !families.has("voice"),
    "can't use the media of the specified type in the album",
  );
  return items.map((item) => readMedia(item, params));
}

export function readButtons({ reply_markup: keyboard }: MessageParams): HeldButton[] | undefined {
  const buttons = keyboard?.inline_keyboard.flat();
  demand((buttons?.length ?? 0) <= 100, "reply markup is too long");
  return buttons?.map((button) => {
    if ("url" in button) {
      demand(isWebUrl(button.url), `inline keyboard button URL '${button.url}' is invalid`);
      return { label: button.text, url: button.url };
    }
    const data = "callback_data" in button ? button.callback_data : "";
    demand(data && Buffer.byteLength(data) <= 64, "BUTTON_DATA_INVALID");
    return { label: button.text, data };
  });
}

function formatted(text: string, entities: MessageEntity[] = []): Content {
  demand(text.isWellFormed(), "strings must be encoded in UTF-8");
  for (const entity of entities) {
    const { type, offset, length } = entity;
    demand(ENTITY_TYPES.test(type), "can't parse MessageEntity: Unsupported type specified");
    demand(length > 0 && offset + length <= text.length, "entity ends after the end of the text");
    demand(
      text.slice(offset, offset + length).isWellFormed(),
      "entity ends in a middle of a UTF-16 symbol",
    );
    if (type === "text_link") {
      demand(isWebUrl(entity.url), `entity URL '${entity.url}' is invalid: Wrong HTTP URL`);
    }
  }
  const urlBytes = entities.reduce((sum, one) => sum + ("url" in one ? one.url.length : 0), 0);
  // The real cap on formatting data is not published. This one is of the size that bots report.
  demand(urlBytes <= 9500, "ENTITIES_TOO_LONG");
  return { text: text.trim(), raw: { entities: entities.slice(0, 100) } };
}

function isWebUrl(url: string): boolean {
  const { protocol = "", hostname = "" } = URL.parse(url) ?? {};
  return protocol === "tg:" || (/^https?:$/.test(protocol) && hostname.includes("."));
}

/** The long side over the short one. Only a PNG is measured. */
function aspectRatio(bytes: Uint8Array): number {
  const header = Buffer.from(bytes.subarray(0, 24));
  if (header.toString("latin1", 12, 16) !== "IHDR") return 1;
  const sides = [header.readUInt32BE(16), header.readUInt32BE(20)];
  return Math.max(...sides) / Math.min(...sides);
}
