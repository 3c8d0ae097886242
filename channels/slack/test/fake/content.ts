import type { HeldButton } from "@sendwell/testing";
import { demand, type Params } from "./protocol.ts";

const CHARACTERS = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
const SPECIAL_MENTION = /<!(channel|here|everyone|subteam\^\w+)[^>]*>/g;
const BARE_MENTION = /(?<!\w)@(channel|here|everyone)\b/g;

/** What a person sees of mrkdwn, and which crowds it notifies. */
export function readMrkdwn(source: string, { linksNames = false, keepsZeroWidth = false } = {}) {
  const mentions = [...source.matchAll(SPECIAL_MENTION)];
  if (linksNames) mentions.push(...source.matchAll(BARE_MENTION));
  const text = source
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_match, target, label) => label ?? target)
    .replace(
      /```\n?([\s\S]*?)\n?```|`([^`\n]+)`|(?<![\p{L}\p{N}\u200b])([*_~])(?![\s\u200b])(.*?\S)\3(?![\p{L}\p{N}])/gu,
      (_match, block, code, _marker, styled) => block ?? code ?? styled,
    )
    .replace(/&(amp|lt|gt);/g, (entity) => CHARACTERS[entity]);
  return {
    text: keepsZeroWidth ? text : text.replaceAll("\u200b", ""),
    pinged: mentions.map(([, name]) => name),
  };
}

export function escapeText(text: string) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Checks a message against Block Kit's limits, and gives what it shows. Blocks hide the text. */
export function readContent({ text = "", link_names }: Params, blocks) {
  demand(text !== "" || blocks.length > 0, "no_text");
  demand(blocks.length <= 50, "invalid_blocks");
  if (blocks.length === 0) {
    return {
      ...readMrkdwn(text, { linksNames: link_names === "true" }),
      card: undefined,
      buttons: undefined,
    };
  }
  const pinged: string[] = [];
  const card: string[] = [];
  const buttons: HeldButton[] = [];
  const read = (object, maxLength) => {
    demand(object?.text?.length > 0 && object.text.length <= maxLength, "invalid_blocks");
    if (object.type === "plain_text") return object.text;
    const shown = readMrkdwn(object.text, { linksNames: !object.verbatim });
    pinged.push(...shown.pinged);
    return shown.text;
  };
  for (const { type, text, fields = [], elements = [], image_url, alt_text } of blocks) {
    demand(["header", "section", "image", "actions", "divider"].includes(type), "invalid_blocks");
    demand(fields.length <= 10 && elements.length <= 25, "invalid_blocks");
    demand(type !== "image" || (image_url && alt_text), "invalid_blocks");
    if (text) card.push(read(text, type === "header" ? 150 : 3000));
    card.push(...fields.map((field) => read(field, 2000)));
    demand(
      new Set(elements.map((one) => one.action_id)).size === elements.length,
      "invalid_blocks",
    );
    for (const { text, value, url } of elements) {
      buttons.push({ label: read(text, 75), data: value, url });
    }
  }
  return { text: card.join("\n"), pinged, card, buttons };
}

/** Metadata that breaks a rule is dropped, and the message is posted without it. */
export function readMetadata(json: string | undefined) {
  const metadata = json && JSON.parse(json);
  const values = Object.values(metadata?.event_payload ?? {});
  const isFlat = values.every((value) => typeof value !== "object");
  return metadata && /^[\w-]+$/.test(metadata.event_type) && isFlat ? metadata : undefined;
}
