import type { RenderedButton, StoredMedia, UnitPayload } from "sendwell/channel-outbound";

const COLORS = {
  primary: { red: 0.1, green: 0.45, blue: 0.91 },
  danger: { red: 0.85, green: 0.19, blue: 0.15 },
};

/** The parameter in which a button's token comes back. */
export const BUTTON_PARAMETER = "sendwell";

/** What a message needs beyond its payload. */
export interface Extras {
  /** Where the file's bytes were published. */
  publishedUrl?: string;
  /** An add-on's buttons must name the address to call. Any other app may name anything. */
  endpointUrl?: string;
}

/** A payload as the visible fields of a `Message`. */
export function toContent(payload: UnitPayload, extras: Extras): object {
  const { text, media: [file] = [], card, native, buttons } = payload;
  const shown = file ? fileCard(file, extras) : card ? simpleCard(card) : native;
  const row = buttons?.map((button) => toButton(button, extras));
  return {
    text: text || undefined,
    cardsV2: shown === undefined ? undefined : [{ cardId: "card", card: shown }],
    fallbackText: card?.title ?? file?.filename,
    accessoryWidgets: row && [{ buttonList: { buttons: row } }],
  };
}

/** An app cannot upload, so an image is shown from its URL and any other file is linked. */
function fileCard(file: StoredMedia, extras: Extras): object {
  const { kind, filename, alt, url = extras.publishedUrl } = file;
  const widget =
    kind === "image" && url?.startsWith("https:")
      ? { image: { imageUrl: url, altText: alt ?? filename, onClick: { openLink: { url } } } }
      : { buttonList: { buttons: [toButton({ label: filename, url }, extras)] } };
  return { sections: [{ widgets: [widget] }] };
}

function simpleCard(card: NonNullable<UnitPayload["card"]>): object {
  const { title, text, fields = [], imageUrl } = card;
  const widgets = [
    imageUrl && { image: { imageUrl, altText: title } },
    text && { textParagraph: { text: asHtml(text) } },
    ...fields.map(({ name, value }) => ({
      decoratedText: { topLabel: name, text: asHtml(value), wrapText: true },
    })),
  ].filter(Boolean);
  return { header: { title }, sections: widgets.length > 0 ? [{ widgets }] : undefined };
}

function toButton({ label, url, token, style }: RenderedButton, extras: Extras): object {
  const action = {
    function: extras.endpointUrl ?? BUTTON_PARAMETER,
    parameters: [{ key: BUTTON_PARAMETER, value: token }],
  };
  return {
    text: label,
    color: style && COLORS[style],
    onClick: url ? { openLink: { url } } : { action },
  };
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replace(/\r?\n/g, "<br>");
}
