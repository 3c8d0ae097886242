import {
  type Button,
  type Card,
  type MediaInput,
  type MessagePayload,
  type Poll,
  SendwellError,
} from "@sendwell/core";
import { checkKeys, choiceOption, digest, MAX_TEXT_BYTES, tooLarge } from "@sendwell/core/runtime";
import {
  BUTTON_KEYS,
  CARD_FIELD_KEYS,
  CARD_KEYS,
  MEDIA_KEYS,
  PAYLOAD_KEYS,
  POLL_KEYS,
} from "./keys.ts";
import { type MessageContentInput, STAY_SILENT } from "./request.ts";
import { platformId } from "./target.ts";

const FORMATS = ["markdown", "plain"] as const;
const NO_MEDIA: MediaInput[] = [];

/** A payload that has been checked, with its fields in a fixed order. */
export interface CheckedPayload extends MessagePayload {
  text: string;
  media: MediaInput[];
  replyTo?: string;
}

export function invalidMessage(message: string): SendwellError {
  return new SendwellError("invalid_message", message);
}

/** A caller's value as JSON, or a refusal that names it. */
export function toJson(name: string, value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (error) {
    throw invalidMessage(`${name} must be JSON: ${(error as Error).message}`);
  }
}

/** Checks what a caller gave, and copies it, so that changing it afterwards changes nothing. */
export function checkPayloads(content: MessageContentInput): CheckedPayload[] {
  const payloads = (Array.isArray(content) ? content : [content]).map(checkPayload);
  let bytes = 0;
  for (const { text, poll, buttons, card, native } of payloads) {
    bytes += Buffer.byteLength(text);
    if (poll || buttons || card || native) {
      bytes += Buffer.byteLength(toJson("A poll, button or card", [poll, buttons, card, native]));
    }
  }
  if (bytes > MAX_TEXT_BYTES) throw tooLarge("The text", MAX_TEXT_BYTES);
  return payloads;
}

/** Whether a payload's text is only the stay-silent marker. */
export function isStaySilent(payload: CheckedPayload): boolean {
  return payload.text.length < 100 && payload.text.trim() === STAY_SILENT;
}

/** Whether a payload has anything besides text. */
export function hasExtras(payload: CheckedPayload): boolean {
  const { media, poll, card, buttons, native } = payload;
  return media.length > 0 || Boolean(poll || card || buttons) || native !== undefined;
}

/** Tells whether an idempotency key came back with the same content. */
export function fingerprint(conversation: string, payloads: readonly CheckedPayload[]): string {
  const comparable = payloads.map((payload) => {
    const media = payload.media.map(({ data, path, url }) => (data ? digest(data) : (path ?? url)));
    return media.length > 0 ? { ...payload, media } : payload;
  });
  return digest(conversation + JSON.stringify(comparable));
}

/** Refuses what is not a payload. A Response or a promise has no keys, and would pass for an empty one. */
export function checkShape(payload: MessagePayload): MessagePayload {
  const type = Object.prototype.toString.call(payload);
  if (type !== "[object Object]") {
    const what = typeof payload === "object" ? type.slice("[object ".length, -1) : String(payload);
    throw invalidMessage(`A message must be a string or a payload, not ${payload && what}.`);
  }
  checkKeys("invalid_message", "A message", payload, PAYLOAD_KEYS);
  return payload;
}

function checkPayload(given: string | MessagePayload): CheckedPayload {
  const payload = typeof given === "string" ? { text: given } : checkShape(given);
  const text = payload.text ?? "";
  if (typeof text !== "string") throw invalidMessage(`text must be a string, not ${typeof text}.`);
  const replyTo = payload.replyTo ?? undefined;
  if (payload.quote && replyTo === undefined) throw invalidMessage("quote needs replyTo.");
  return {
    text: text
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n")
      .toWellFormed(),
    format: choiceOption("format", payload.format, FORMATS),
    media: payload.media ? [payload.media].flat().map(checkMedia) : NO_MEDIA,
    poll: payload.poll ? checkPoll(payload.poll) : undefined,
    buttons: checkButtons(payload.buttons),
    card: payload.card ? checkCard(payload.card) : undefined,
    native: payload.native === undefined ? undefined : JSON.parse(toJson("native", payload.native)),
    silent: payload.silent || undefined,
    replyTo: replyTo === undefined ? undefined : platformId("replyTo", replyTo),
    quote: payload.quote || undefined,
    allowMentions: payload.allowMentions === true || undefined,
  };
}

function checkMedia(file: MediaInput): MediaInput {
  checkKeys("invalid_message", "A media item", file, MEDIA_KEYS);
  const { data, path, url } = file ?? {};
  const sources = [data instanceof Uint8Array, isText(path), isText(url)];
  if (sources.filter(Boolean).length !== 1) {
    throw invalidMessage("Each media item needs exactly one of data (a Uint8Array), path and url.");
  }
  choiceOption("media.kind", file.kind, ["image", "video", "audio", "voice", "file"]);
  return { ...file, data: data && new Uint8Array(data), url: url && checkUrl("media.url", url) };
}

function checkPoll(poll: Poll): Poll {
  checkKeys("invalid_message", "A poll", poll, POLL_KEYS);
  const { question, options, multiple } = poll;
  if (
    !isText(question) ||
    !Array.isArray(options) ||
    options.length < 2 ||
    !options.every(isText)
  ) {
    throw invalidMessage("A poll needs a question and at least two options, none of them empty.");
  }
  return { question, options: [...options], multiple };
}

function checkButtons(buttons: Button[] | undefined): Button[] | undefined {
  if (buttons && !Array.isArray(buttons)) throw invalidMessage("buttons must be a list.");
  if (!buttons?.length) return undefined;
  return buttons.map((button) => {
    checkKeys("invalid_message", "A button", button, BUTTON_KEYS);
    const { label, id, value, url, style, once } = button ?? {};
    if (!isText(label) || isText(id) === isText(url)) {
      throw invalidMessage("Each button needs a label, and either an id or a url.");
    }
    return { label, id, value, url: url && checkUrl("A button's url", url), style, once };
  });
}

function checkCard(card: Card): Card {
  checkKeys("invalid_message", "A card", card, CARD_KEYS);
  const { title, text, fields = [], imageUrl } = card;
  if (!isText(title) || !Array.isArray(fields) || !fields.every((field) => isText(field?.name))) {
    throw invalidMessage("A card needs a title, and each of its fields needs a name.");
  }
  for (const field of fields)
    checkKeys("invalid_message", "A card's field", field, CARD_FIELD_KEYS);
  return {
    title,
    text,
    fields: fields.map(({ name, value }) => ({ name, value: String(value ?? "") })),
    imageUrl: imageUrl && checkUrl("card.imageUrl", imageUrl),
    buttons: checkButtons(card.buttons),
  };
}

function checkUrl(name: string, value: string): string {
  const url = URL.parse(value.trim());
  if (url?.protocol === "https:" || url?.protocol === "http:") return url.href;
  throw invalidMessage(`${name} must start with https:// or http://.`);
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
