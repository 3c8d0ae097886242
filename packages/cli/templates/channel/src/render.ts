import { markupDialect, textRenderer } from "@sendwell/markdown";
import type { TextRenderer } from "sendwell";

/** Turns a bot's Markdown into the platform's, in parts that each fit one message. */
export function textOfMarkdown(): TextRenderer {
  return textRenderer({
    // For other markers, add `bold: "*"` and the like. There are also `htmlDialect`,
    // `rangesDialect` and `plainDialect`. `mentions` is whatever would ping a crowd, with any
    // markers that it is made of. If the platform has no backslash escapes, set `escape`.
    dialect: markupDialect({ mentions: /@everyone/ }),
    limit: { size: 4000, unit: "utf16" },
  });
}
