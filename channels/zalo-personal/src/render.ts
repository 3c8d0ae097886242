import { rangesDialect, type StyleRange, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";
import type { Style } from "./library.ts";

// Zalo publishes no limit for people. This is the one for its bots.
const MAX_TEXT_LENGTH = 2000;
const STYLE_CODES = { bold: "b", italic: "i", strike: "s" } as const;

type Styled = keyof typeof STYLE_CODES;

/** Text never rides on a file: zca-js would make two messages of it, and could fail between them. */
export function createRender(): MessageRenderAdapter<StyleRange[]> {
  const dialect = rangesDialect({ styles: Object.keys(STYLE_CODES) as Styled[] });
  return {
    text: textRenderer({ dialect, limit: { size: MAX_TEXT_LENGTH, unit: "utf16" } }),
    native: true,
    pollTargets: ["group"],
  };
}

/** A range as zca-js takes it. */
export function toStyle({ style, offset: start, length: len }: StyleRange): Style {
  return { start, len, st: STYLE_CODES[style as Styled] };
}
