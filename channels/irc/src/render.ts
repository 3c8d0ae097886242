import { markupDialect, plainDialect, textRenderer } from "@sendwell/markdown";
import type {
  DeliveryFailure,
  MessageRenderAdapter,
  RenderedUnit,
  UnitDraft,
} from "sendwell/channel-outbound";
import { TOO_LONG } from "./errors.ts";

// Of a line's 512 bytes, this leaves room for the longest usual mask, and 61 for nick and target.
const TEXT_BYTES = 350;
// biome-ignore lint/suspicious/noControlCharactersInRegex: IRC's colour codes start with them.
const COLOURS = /\x03(\d\d?(,\d\d?)?)?|\x04([\da-f]{6}(,[\da-f]{6})?)?/gi;

/** Text as a reader sees it: without colours, styles or any other control code. */
export function withoutCodes(text: string): string {
  return text.replace(COLOURS, "").replace(/[^\P{Cc}\n\t]/gu, "");
}

/** One message for each line, with Markdown's styles as control codes. */
export function createRender(): MessageRenderAdapter {
  const dialect = markupDialect({
    bold: "\x02",
    italic: "\x1d",
    strike: "\x1e",
    code: "\x11",
    codeBlock: (text) => text,
    link: false,
    headings: false,
    tables: false,
    escape: "none",
    // The text's own codes go, so that it cannot be a CTCP request or end a line.
    encode: (text) => text.replace(/[^\P{Cc}\n\t]/gu, ""),
  });
  const text = textRenderer({ dialect, limit: { size: TEXT_BYTES, unit: "bytes" }, maxLines: 1 });
  return { text, fallback };
}

/** Halves a line that a very long nick or channel name has left no room for. */
function fallback({ payload }: RenderedUnit, failure: DeliveryFailure): UnitDraft[] | undefined {
  if (!failure.message.startsWith(TOO_LONG)) return undefined;
  const size = Math.max(4, Math.ceil(Buffer.byteLength(payload.text) / 2));
  return textRenderer({ dialect: plainDialect(), limit: { size, unit: "bytes" } })
    .render(withoutCodes(payload.text), { format: "plain", allowMentions: false })
    .map(({ text }) => ({ kind: "text", required: true, payload: { ...payload, text } }));
}
