import { type RangeStyle, rangesDialect, type StyleRange, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

// Longer text would travel as an attachment, behind "Read more".
const TEXT_BYTES = 2000;
// A file travels as one base64 string, and the daemon's JSON parser stops at 20 million characters.
const FILE_BYTES = 14_000_000;
const STYLES: Partial<Record<RangeStyle, string>> = {
  bold: "BOLD",
  italic: "ITALIC",
  strike: "STRIKETHROUGH",
  code: "MONOSPACE",
  codeBlock: "MONOSPACE",
};

/** Text with style ranges, which can also be a file's caption. */
export function createRender(): MessageRenderAdapter<StyleRange[]> {
  const text = textRenderer({
    dialect: rangesDialect({ styles: Object.keys(STYLES) as RangeStyle[] }),
    limit: { size: TEXT_BYTES, unit: "bytes" },
  });
  return {
    text,
    media: {
      maxBytes: FILE_BYTES,
      caption: text,
      albumSize: 10,
      albumGroup: ({ kind }) => (kind === "image" || kind === "video" ? "gallery" : undefined),
    },
    // The daemon takes a longer question, and Signal's apps then discard the poll.
    fitsPoll: ({ question, options }) =>
      options.length <= 10 && [question, ...options].every((words) => words.length <= 100),
  };
}

/** The ranges as signal-cli takes them. */
export function textStyles(ranges: StyleRange[] = []): string[] {
  return ranges.map(({ offset, length, style }) => `${offset}:${length}:${STYLES[style]}`);
}
