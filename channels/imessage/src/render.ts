import { type RangeStyle, rangesDialect, type StyleRange, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

const STYLES: RangeStyle[] = ["bold", "italic", "strike"];

/** Text with style ranges. It is no caption, because Messages sends a file and a text separately. */
export function createRender(): MessageRenderAdapter<StyleRange[]> {
  const dialect = rangesDialect({ styles: STYLES });
  return { text: textRenderer({ dialect, limit: { size: 4000, unit: "utf16" } }) };
}

/** The ranges as the bridge takes them. */
export function textFormatting(ranges: StyleRange[] = []): object[] | undefined {
  if (ranges.length === 0) return undefined;
  return ranges.map(({ offset, length, style }) => ({
    start: offset,
    length,
    styles: [style === "strike" ? "strikethrough" : style],
  }));
}
