import { withButtonsApart } from "@sendwell/adapter-kit";
import type {
  MessageRenderAdapter,
  RenderedButton,
  StoredMedia,
  UnitDraft,
} from "sendwell/channel-outbound";
import {
  MAX_CAPTION_LENGTH,
  MAX_TEXT_LENGTH,
  whatsappText,
  withAudioCaptionApart,
} from "./dialect.ts";

const MEGABYTE = 1024 * 1024;
const PLAYABLE = [
  { type: "image", mimeTypes: /^image\/(jpeg|png)$/, maxBytes: 5 * MEGABYTE },
  { type: "video", mimeTypes: /^video\/(mp4|3gpp)$/, maxBytes: 16 * MEGABYTE },
  { type: "audio", mimeTypes: /^audio\/(aac|amr|mpeg|mp4|ogg)\b/, maxBytes: 16 * MEGABYTE },
] as const;

/** The Cloud API's limits, by which the core cuts a message into units. */
export function createRender(): MessageRenderAdapter {
  const short = whatsappText(MAX_CAPTION_LENGTH);
  return {
    text: whatsappText(MAX_TEXT_LENGTH),
    media: { caption: short },
    buttons: { max: 3, maxLabelLength: 20, text: short },
    native: true,
    units: (units) =>
      withButtonsApart(
        units.flatMap(withAudioCaptionApart),
        ({ payload }) => !payload.media,
      ).flatMap(withLinksApart),
    fallback(unit) {
      const { media: [file] = [], replyToId } = unit.payload;
      const changed = (change: object): UnitDraft[] => [
        { ...unit, payload: { ...unit.payload, ...change } },
      ];
      // A quote of an unknown message is refused as any invalid parameter is.
      if (replyToId) return changed({ replyToId: undefined });
      if (!file || mediaType(file) === "document") return undefined;
      return changed({ media: [{ ...file, kind: "file" }] });
    },
  };
}

/** How WhatsApp shows a file. What it cannot play goes as a document. */
export function mediaType({ kind, mimeType, size = 0 }: StoredMedia): string {
  const fitting = PLAYABLE.find((one) => one.mimeTypes.test(mimeType) && size <= one.maxBytes);
  return (kind !== "file" && fitting?.type) || "document";
}

/** A message holds reply buttons with different labels, or one link button, and needs a text above them. */
function withLinksApart(unit: UnitDraft): UnitDraft[] {
  const { buttons, text } = unit.payload;
  if (!buttons) return [unit];
  const replies = buttons.filter(
    (button) => button === buttons.find(({ url, label }) => !url && label === button.label),
  );
  const groups = [replies, ...buttons.flatMap((one) => (replies.includes(one) ? [] : [[one]]))];
  const labelsOf = (group: RenderedButton[]): string => group.map(({ label }) => label).join(" / ");
  return groups
    .filter((group) => group.length > 0)
    .map((group, index) => {
      const words = index === 0 && text ? unit.payload : { text: labelsOf(group) };
      return { ...unit, kind: "text", payload: { ...words, buttons: group } };
    });
}
