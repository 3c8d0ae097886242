import {
  type Card,
  DeliveryError,
  type Json,
  type MessageTarget,
  type RenderedButton,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Markup } from "./dialect.ts";

/** A message's type, and its content as JSON. */
export interface Content {
  msg_type: string;
  content: string;
}

/** What a click hands back. Feishu's callback does not say what kind of chat or which topic it is in. */
export interface ButtonValue {
  token?: string;
  isDirect?: boolean;
  threadId?: string;
}

type Payload = UnitPayload<Markup>;

/** The element of a card that holds the text. */
export const TEXT_ELEMENT = "text";

const SUMMARY_LENGTH = 60;
const ESCAPE_OR_CODE = /\\([!-/:-@[-`{-~])|(`+)(?!`)[\s\S]*?(?<!`)\2(?!`)/g;
const MENTION = /<at (?:user_)?id="?([\w-]+)"?>/g;

export function encode(type: string, content: unknown): Content {
  return { msg_type: type, content: JSON.stringify(content) };
}

export function needsCard({ card, buttons, markup }: Payload): boolean {
  return Boolean(card || buttons || markup?.as === "card");
}

export function textContent({ text, markup, allowMentions }: Payload): Content {
  const written = allowMentions ? text.replace(MENTION, '<at user_id="$1">') : text;
  if (markup?.as !== "post") return encode("text", { text: written });
  return encode("post", { zh_cn: { content: [[{ tag: "md", text: written }]] } });
}

/** Cards spell a mention differently from other messages, and escape with entities. */
export function cardMarkdown({ text, allowMentions }: Payload): string {
  const escaped = text.replace(ESCAPE_OR_CODE, (code, mark?: string) =>
    mark ? `&#${mark.charCodeAt(0)};` : code,
  );
  return allowMentions ? escaped.replace(MENTION, "<at id=$1>") : escaped;
}

export function cardOf(payload: Payload, target: MessageTarget, isStreaming = false): object {
  const { text, markup, card, buttons = [] } = payload;
  const elements: object[] = card ? cardLines(card).map(plainElement) : [];
  if (markup?.as === "text") elements.push(plainElement(text));
  else if (text) {
    elements.push({ tag: "markdown", element_id: TEXT_ELEMENT, content: cardMarkdown(payload) });
  }
  // Without a summary, the chat list and the notification say only that there is a card.
  const summary = (card?.title ?? text).slice(0, SUMMARY_LENGTH).toWellFormed();
  return {
    schema: "2.0",
    config: { update_multi: true, streaming_mode: isStreaming, summary: { content: summary } },
    header: card && { title: plain(card.title) },
    body: { elements: [...elements, ...buttons.map((button) => buttonOf(button, target))] },
  };
}

/** What a card shows under its title. Feishu takes no image by URL, so that is written out. */
export function cardLines({ text, fields = [], imageUrl }: Card): string[] {
  const lines = [text, ...fields.map(({ name, value }) => `${name}: ${value}`), imageUrl];
  return lines.flatMap((line) => line || []);
}

export function nativeContent(native: Json): Content {
  const { msg_type: type, content } = (native ?? {}) as Record<string, Json | undefined>;
  if (typeof type !== "string" || !content) {
    throw new DeliveryError("Native content must be { msg_type, content }", {
      kind: "invalid_payload",
    });
  }
  return typeof content === "string" ? { msg_type: type, content } : encode(type, content);
}

function buttonOf({ label, style, url, token }: RenderedButton, target: MessageTarget): object {
  const value: ButtonValue = {
    token,
    isDirect: target.kind === "direct",
    threadId: target.threadId,
  };
  return {
    tag: "button",
    text: plain(label),
    type: style ?? "default",
    behaviors: [url ? { type: "open_url", default_url: url } : { type: "callback", value }],
  };
}

function plainElement(content: string): object {
  return { tag: "div", text: plain(content) };
}

function plain(content: string): object {
  return { tag: "plain_text", content };
}
