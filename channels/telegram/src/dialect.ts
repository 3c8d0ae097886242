import {
  type Block,
  type Dialect,
  htmlDialect,
  type Inline,
  type ListItem,
  rangesDialect,
  type StyleRange,
  type TableCell,
  type TableRow,
} from "@sendwell/markdown";
import type { MessageEntity } from "grammy/types";
import type { TextOptions, TextPart } from "sendwell/channel-outbound";

/** The formatting beside a text. Entities need no escaping, so no text can break them. */
export interface Markup {
  entities: MessageEntity[];
  /** The same text as a rich message, where it holds a table. */
  html?: string;
}

type TreeNode = Block | ListItem | TableRow | TableCell | Inline;

// Telegram refuses a whole message over one link to a host without a dot, such as localhost.
const LINKABLE = /^https?:\/\/[^/?#.]+\.[^/?#]/i;

/** Text with entities. With `richTables`, a part that holds a table also has its rich form. */
export function telegramDialect(richTables: boolean): Dialect<Markup> {
  const ranges = rangesDialect();
  const html = htmlDialect();
  return {
    links: true,
    tables: richTables,
    render(source: readonly Block[], options: TextOptions): TextPart<Markup> {
      const blocks = spellOutLinks(source) as Block[];
      const { text, markup = [] } = ranges.render(blocks, options);
      const entities = markup.map(toEntity);
      if (!blocks.some((block) => block.type === "table")) return { text, markup: { entities } };
      // Telegram's tables have rows, but no row groups.
      const rich = html.render(blocks, options).markup?.replace(/<\/?t(head|body)>/g, "");
      return { text, markup: { entities, html: rich } };
    },
  };
}

function toEntity({ style, offset, length, url = "", language }: StyleRange): MessageEntity {
  if (style === "link") return { type: "text_link", offset, length, url };
  if (style === "codeBlock") return { type: "pre", offset, length, language };
  if (style === "quote") return { type: "blockquote", offset, length };
  return { type: style === "strike" ? "strikethrough" : style, offset, length };
}

/** Writes each link that Telegram would refuse as `label (url)`. */
function spellOutLinks(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.flatMap((node): TreeNode | TreeNode[] => {
    if (node.type === "link" && !LINKABLE.test(node.url)) {
      const label = node.children.map((child) => ("text" in child ? child.text : "")).join("");
      if (node.url.replace(/^mailto:/, "") === label) return node.children;
      return [...node.children, { type: "text", text: ` (${node.url})` }];
    }
    if (!("children" in node)) return node;
    return { ...node, children: spellOutLinks(node.children) } as TreeNode;
  });
}
