import { type PublishMedia, withButtonsApart } from "@sendwell/adapter-kit";
import { markupDialect, textRenderer } from "@sendwell/markdown";
import {
  type MessageRenderAdapter,
  SendwellError,
  type UnitDraft,
} from "sendwell/channel-outbound";
import { fitsInline } from "./content.ts";

// Microsoft advises 80 KB of UTF-16 for a whole activity.
const MAX_TEXT_LENGTH = 36_000;

/** Teams' Markdown and limits, by which the core cuts a message into units. */
export function createRender(publishMedia: PublishMedia | undefined): MessageRenderAdapter {
  return {
    // No text pings anyone: a mention takes an entity, and the channel sends none.
    text: textRenderer({
      dialect: markupDialect({ headings: false, tables: false, rule: "———", lineBreak: "  \n" }),
      limit: { size: MAX_TEXT_LENGTH, unit: "utf16" },
      measure: ({ text }) => JSON.stringify(text).length,
    }),
    media: { takes: "both" },
    buttons: { max: 6 },
    cards: true,
    native: true,
    units(units: UnitDraft[]): UnitDraft[] {
      if (!publishMedia) refuseLargeBytes(units);
      return withButtonsApart(units, ({ kind }) => kind === "card");
    },
  };
}

function refuseLargeBytes(units: UnitDraft[]): void {
  const files = units.flatMap(({ payload }) => payload.media ?? []);
  const stuck = files.find((file) => !file.url && !fitsInline(file));
  if (!stuck) return;
  throw new SendwellError(
    "unsupported",
    `Teams takes bytes only of a PNG, JPEG or GIF up to 1 MB. Give a url for "${stuck.filename}", or set publishMedia.`,
  );
}
