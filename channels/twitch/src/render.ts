import { type Dialect, plainDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

const ZERO_WIDTH_SPACE = "\u200b";

/** Plain text, one message for each line. */
export function createRender(): MessageRenderAdapter {
  const plain = plainDialect();
  const dialect: Dialect = {
    ...plain,
    render(blocks, options) {
      const text = plain.render(blocks, options).text.replace(/[^\P{Cc}\n\t]/gu, "");
      // Twitch reads a leading / or . as a command, and drops that word or the whole message.
      return { text: text.replace(/^(\s*)([./])/, `$1${ZERO_WIDTH_SPACE}$2`) };
    },
  };
  return { text: textRenderer({ dialect, limit: { size: 500, unit: "codepoints" }, maxLines: 1 }) };
}
