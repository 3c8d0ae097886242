import { markupDialect, plainDialect, textRenderer } from "@sendwell/markdown";
import type { TextPart, TextRenderer, UnitDraft } from "sendwell/channel-outbound";

/** How a part is sent. A `post` and a `card` hold Markdown, and `text` holds none. */
export interface Markup {
  as: "post" | "card" | "text";
  tables?: number;
  /** On a voice note: the text that it stands for, to send if the note is refused. */
  replaces?: UnitDraft<Markup>[];
}

const MENTIONS = /<\/?at(?:\s[^<>]*>?|>)/i;
// Feishu takes 30 kB a request. The rest is for buttons, and for the styles that it expands.
const LIMIT = { size: 22_000, unit: "bytes" } as const;
// A card with more is refused whole.
const MAX_TABLES = 3;
const MAX_COMMENT_LENGTH = 1000;
// A text message reads these as styles and links, and has no escape for them.
const TEXT_MARKUP = /<(?=\/?[bius]>)|\](?=\()/gi;

/** Markdown, for a post unless `alwaysCard` is set or the part has code or a table. */
export function richText(alwaysCard: boolean): TextRenderer<Markup> {
  const markdown = markupDialect({ mentions: MENTIONS });
  return textRenderer<Markup>({
    dialect: {
      ...markdown,
      render(blocks, options) {
        const { text } = markdown.render(blocks, options);
        const tables = blocks.filter(({ type }) => type === "table").length;
        const isCard = alwaysCard || tables > 0 || text.includes("```");
        return { text, markup: { as: isCard ? "card" : "post", tables } };
      },
    },
    limit: LIMIT,
    measure,
    fits: ({ markup }) => (markup?.tables ?? 0) <= MAX_TABLES,
  });
}

export function bareText(): TextRenderer<Markup> {
  const encode = (text: string): string => text.replace(TEXT_MARKUP, "$&\u200b");
  const plain = plainDialect({ mentions: MENTIONS, encode });
  return textRenderer<Markup>({
    dialect: {
      ...plain,
      render: (blocks, options) => ({ ...plain.render(blocks, options), markup: { as: "text" } }),
    },
    limit: LIMIT,
    measure,
  });
}

export function commentText(): TextRenderer<never> {
  const encode = (text: string): string => text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return textRenderer({
    dialect: plainDialect({ encode }),
    limit: { size: MAX_COMMENT_LENGTH, unit: "utf16" },
  });
}

/** Content travels as JSON inside JSON. */
function measure({ text }: TextPart): number {
  return Buffer.byteLength(JSON.stringify(JSON.stringify(text)));
}
