import { rangesDialect, type StyleRange, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";
import { MASS_MENTION, MAX_BUTTONS, type Settings } from "./options.ts";

export type Markup = StyleRange[];

export function createRender(settings: Settings): MessageRenderAdapter<Markup> {
  const dialect = rangesDialect({ mentions: MASS_MENTION });
  const text = textRenderer({ dialect, limit: settings.limit });
  const hasPayloads = settings.capabilities?.payload !== false;
  return {
    text,
    media: { caption: text, albumSize: settings.albumSize },
    ...(hasPayloads && { buttons: { max: MAX_BUTTONS }, cards: true, native: true }),
    fallback(unit) {
      const { markup, ...payload } = unit.payload;
      return markup?.length ? [{ ...unit, payload }] : undefined;
    },
  };
}
