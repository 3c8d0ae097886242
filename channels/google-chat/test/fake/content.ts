import { type HeldButton, type HeldMedia, type HeldMessage, HttpRefusal } from "@sendwell/testing";

const CODES = {
  INVALID_ARGUMENT: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  RESOURCE_EXHAUSTED: 429,
  INTERNAL: 500,
};
const WRITABLE = [
  "text",
  "cardsV2",
  "fallbackText",
  "accessoryWidgets",
  "thread",
  "quotedMessageMetadata",
];
const STYLED = /```\n?([\s\S]*?)\n?```|`([^`\n]+)`|(?<![\p{L}\p{N}])([*_~])(?![\s\u200b])(.+?)\3/gu;

/** An error in Google's own shape. */
export function refusal(status: keyof typeof CODES, message: string): HttpRefusal {
  return new HttpRefusal(CODES[status], { error: { code: CODES[status], message, status } });
}

export function demand(holds: unknown, message: string): asserts holds {
  if (!holds) throw refusal("INVALID_ARGUMENT", message);
}

/** Text with Chat's markup applied. */
export function visibleText(text: string): string {
  return text
    .replace(/<(?:https?|mailto|tel):[^\s<>|]+\|([^<>]*)>/g, "$1")
    .replace(STYLED, (_all, block, code, _marker, inner) => block ?? code ?? visibleText(inner));
}

/** Checks a `Message`, and gives what a person sees of it. */
export function readContent(message): Partial<HeldMessage> {
  const { text = "", cardsV2 = [], accessoryWidgets = [] } = message;
  for (const field of Object.keys(message))
    demand(WRITABLE.includes(field), `Unknown name "${field}"`);
  demand(Buffer.byteLength(JSON.stringify(message)) <= 32_000, "The message is too large");
  demand(text || cardsV2.length > 0, "Message cannot be empty");
  const card: string[] = cardsV2.flatMap((one) => one.card.header?.title ?? []);
  const media: HeldMedia[] = [];
  const buttons: HeldButton[] = [];
  const sections = cardsV2.flatMap((one) => one.card.sections ?? []);
  for (const widget of [...sections.flatMap(({ widgets }) => widgets), ...accessoryWidgets]) {
    const { image, textParagraph, decoratedText, buttonList } = widget;
    if (image) media.push({ kind: "image", url: image.imageUrl });
    else if (textParagraph) card.push(fromHtml(textParagraph.text));
    else if (decoratedText) card.push(decoratedText.topLabel, fromHtml(decoratedText.text));
    else buttons.push(...buttonList.buttons.map(readButton));
  }
  const pinged = text.includes("<users/all>") ? ["all"] : [];
  return { text: visibleText(text).replaceAll("\u200b", ""), card, media, buttons, pinged };
}

function fromHtml(html: string): string {
  const text = html.replaceAll("<br>", "\n").replace(/<[^>]*>/g, "");
  return text.replaceAll("&lt;", "<").replaceAll("&amp;", "&");
}

function readButton({ text: label, onClick: { openLink, action } }): HeldButton {
  demand(openLink?.url || action?.function, "A button must do something");
  return openLink ? { label, url: openLink.url } : { label, data: JSON.stringify(action) };
}
