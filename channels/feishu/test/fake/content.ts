import type { HeldMedia, HeldMessage } from "@sendwell/testing";
import { demand } from "./protocol.ts";

const MAX_CARD_TABLES = 5;

/** What is uploaded, by its key. `type` is the `msg_type` that may show it. */
export type Uploads = Map<string, HeldMedia & { type: string }>;

export function readMarkdown(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])|\*\*/g, "$1");
}

/** A card's documented escape is the entity, and a backslash is shown. */
function readCardMarkdown(markdown: string): string {
  return markdown.replace(/&#(\d+);|\*\*/g, (_, code) => (code ? String.fromCharCode(code) : ""));
}

function pingsIn(text: string, mention: RegExp): string[] {
  return [...text.matchAll(mention)].map(([, id]) => id);
}

/** What people see of a message's `content`. */
export function readContent(type: string, json: string, uploads: Uploads): Partial<HeldMessage> {
  demand(typeof json === "string", 230001, "content is not a string in json format");
  const bytes = Buffer.byteLength(JSON.stringify(json));
  demand(bytes <= (type === "text" ? 150_000 : 30_000), 230025, "content reaches its limit");
  const content = JSON.parse(json);
  if (type === "interactive") return readCard(content);
  if (type === "text" || type === "post") {
    const pieces = type === "text" ? [content] : content.zh_cn.content.flat();
    const written = pieces.map(({ text }) => text).join("\n");
    demand(written !== "", 230001, "invalid message content");
    const text = type === "post" ? readMarkdown(written) : written;
    return { text, pinged: pingsIn(written, /(?<!\\)<at user_id="(\w+)">/g) };
  }
  const file = uploads.get(content.image_key ?? content.file_key);
  demand(file?.type === type, 230055, "the file's type does not match the message's");
  return { media: [file] };
}

export function readCard(card): Partial<HeldMessage> {
  demand(card.schema === "2.0" && card.config.update_multi, 230099, "failed to create card");
  const tagged = (tag: string) => card.body.elements.filter((element) => element.tag === tag);
  const markdown = tagged("markdown")
    .map(({ content }) => content)
    .join("\n");
  const tables = markdown.match(/^\|[-:| ]+\|$/gm) ?? [];
  demand(tables.length <= MAX_CARD_TABLES, 230099, "card table number over limit");
  const lines = tagged("div").map(({ text }) => text.content);
  return {
    text: [readCardMarkdown(markdown), ...lines].filter(Boolean).join("\n"),
    card: card.header && [card.header.title.content, ...lines],
    pinged: pingsIn(markdown, /<at id=(\w+)>/g),
    streaming: card.config.streaming_mode,
    buttons: tagged("button").map(({ text, behaviors: [{ value, default_url: url }] }) => ({
      label: text.content,
      data: value && JSON.stringify(value),
      url,
    })),
  };
}
