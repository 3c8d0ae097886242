import type { RenderedButton, StoredMedia, UnitPayload } from "sendwell/channel-outbound";

const MAX_ALT_TEXT_CHARACTERS = 400;
const MAX_IMAGE_BYTES = 10 * 1024 * 1024;
const MAX_PREVIEW_BYTES = 1_000_000;

/** Tells the postbacks of our buttons from those of rich menus. */
export const BUTTON_PREFIX = "sendwell:";

/** What a message object needs beyond its payload. */
export interface Extras {
  quoteToken?: string;
  /** Where the file's bytes were published. */
  publishedUrl?: string;
  previewImageUrl?: string;
}

/** A payload as one of LINE's message objects. */
export function toMessageObject(payload: UnitPayload, extras: Extras): unknown {
  const { text, media: [file] = [], card, buttons, native } = payload;
  if (native !== undefined) return native;
  if (file) return fileMessage(file, extras);
  if (card || buttons) return flexMessage(payload);
  return { type: "text", text, quoteToken: extras.quoteToken };
}

/** Whatever LINE cannot show or play goes as a link, since bots have no file messages. */
function fileMessage(file: StoredMedia, extras: Extras): object {
  const { kind, mimeType, filename, durationMs, size = 0 } = file;
  const { publishedUrl, previewImageUrl, quoteToken } = extras;
  const url = new URL(file.url ?? publishedUrl ?? "").href;
  const fits = (formats: RegExp): boolean =>
    url.startsWith("https:") && (formats.test(mimeType) || mimeType === "application/octet-stream");

  const preview = size <= MAX_PREVIEW_BYTES ? url : previewImageUrl;
  if (kind === "image" && preview && size <= MAX_IMAGE_BYTES && fits(/^image\/(jpeg|png)$/)) {
    return { type: "image", originalContentUrl: url, previewImageUrl: preview };
  }
  if (kind === "video" && previewImageUrl && fits(/^video\/mp4$/)) {
    return { type: "video", originalContentUrl: url, previewImageUrl };
  }
  const isSound = kind === "audio" || kind === "voice";
  if (isSound && durationMs && fits(/^audio\/(mpeg|mp4|(x-)?m4a)$/)) {
    return { type: "audio", originalContentUrl: url, duration: Math.ceil(durationMs) };
  }
  return { type: "text", text: `${filename}\n${url}`, quoteToken };
}

/** Not quick replies, which vanish at the next message and do not show on a desktop. */
function flexMessage({ text, card, buttons = [] }: UnitPayload): object {
  const fields = card?.fields?.map(({ name, value }) => `${name}: ${value}`) ?? [];
  const picture = card?.imageUrl && new URL(card.imageUrl).href;
  // LINE would refuse the whole card over a picture that is not on HTTPS.
  const isHero = picture?.startsWith("https:");
  const lines = [
    ...textLines([card?.title], "bold"),
    ...textLines([text, card?.text, ...fields, isHero ? undefined : picture]),
  ];
  const summary = card?.title || text || buttons.map(({ label }) => label).join(" / ");
  return {
    type: "flex",
    altText: [...summary].slice(0, MAX_ALT_TEXT_CHARACTERS).join(""),
    contents: {
      type: "bubble",
      hero: isHero ? { type: "image", url: picture, size: "full" } : undefined,
      body: column(lines),
      footer: column(buttons.map(flexButton)),
    },
  };
}

function textLines(texts: (string | undefined)[], weight?: "bold"): object[] {
  return texts.filter(Boolean).map((text) => ({ type: "text", text, weight, wrap: true }));
}

function column(contents: object[]): object | undefined {
  if (contents.length === 0) return undefined;
  return { type: "box", layout: "vertical", spacing: "sm", contents };
}

function flexButton({ label, url, token, style }: RenderedButton): object {
  return {
    type: "button",
    style: style ? "primary" : "secondary",
    color: style === "danger" ? "#D93025" : undefined,
    action: url
      ? { type: "uri", label, uri: new URL(url).href }
      : { type: "postback", label, data: BUTTON_PREFIX + token, displayText: label },
  };
}
