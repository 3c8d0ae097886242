import { markupDialect, plainDialect, textRenderer } from "@sendwell/markdown";
import type { MediaKind, TextPart, TextRenderer } from "sendwell/channel-outbound";

/** How a part is sent, if not as bare text. A tag's part holds a URL, and `speech` the words to say. */
export type Markup = { as: "markdown" | "speech" } | { as: "tag"; kind: MediaKind };

// Command tags are disarmed too: a tap on one speaks for the reader.
const MENTIONS = /<qqbot-[\w-]+(?:[^<>]{0,300}>)?|<@!?\w+>|@everyone/i;
const LIMIT = { size: 2000, unit: "utf16" } as const;
const ASCII_MARK = /[!-~]/;

export function bareText(): TextRenderer<Markup> {
  return textRenderer<Markup>({ dialect: plainDialect({ mentions: MENTIONS }), limit: LIMIT });
}

/** Markdown, which QQ takes in a message type of its own. */
export function markdownText(): TextRenderer<Markup> {
  const dialect = markupDialect({ mentions: MENTIONS });
  return textRenderer<Markup>({
    dialect: {
      ...dialect,
      render: (blocks, options) => ({
        text: dialect.render(blocks, options).text,
        markup: { as: "markdown" },
      }),
    },
    limit: LIMIT,
  });
}

/**
 * A QQ stream may only grow, so it holds back the last word: what follows can change its escapes,
 * and move the markers that close it.
 */
export function growingOnly(renderer: TextRenderer<Markup>): TextRenderer<Markup> {
  return {
    ...renderer,
    stream(options) {
      const stream = renderer.stream(options);
      return {
        push: (delta) => stream.push(delta),
        parts: () => stream.parts().slice(0, 1).flatMap(settled),
      };
    },
  };
}

function settled(part: TextPart<Markup>): TextPart<Markup>[] {
  let end = part.text.length;
  while (ASCII_MARK.test(part.text.charAt(end - 1))) end--;
  const text = part.text.slice(0, end).trimEnd();
  return text ? [{ ...part, text }] : [];
}
