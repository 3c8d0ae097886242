import { markupDialect, SINGLE_MARKERS, textRenderer } from "@sendwell/markdown";
import type { TextRenderer, UnitDraft } from "sendwell/channel-outbound";

export const MAX_TEXT_LENGTH = 4096;
export const MAX_CAPTION_LENGTH = 1024;

/** WhatsApp's own markers. It has no escape and no labelled link, and text alone mentions nobody. */
export function whatsappText(size: number): TextRenderer<never> {
  const dialect = markupDialect({
    ...SINGLE_MARKERS,
    code: "`",
    link: false,
  });
  return textRenderer({ dialect, limit: { size, unit: "utf16" } });
}

/** Audio has no caption, so its text goes first as a message of its own. */
export function withAudioCaptionApart(unit: UnitDraft): UnitDraft[] {
  const { media, buttons, ...words } = unit.payload;
  const kind = media?.[0]?.kind;
  if (words.text === "" || (kind !== "audio" && kind !== "voice")) return [unit];
  return [
    { ...unit, kind: "text", payload: words },
    { ...unit, payload: { text: "", media, buttons } },
  ];
}
