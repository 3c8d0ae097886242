import {
  type Block,
  type Dialect,
  type Inline,
  type ListItem,
  plainDialect,
} from "@sendwell/markdown";
import type { TextOptions } from "sendwell/channel-outbound";
import { isShip } from "./names.ts";
import type { Listing, Story, StoryInline } from "./story.ts";

const BREAK = { break: null };
// Only names with a hyphen, because a short one such as ~bin or ~dev is more often a folder.
const SPECIAL = /(\n|(?<![\w/~@])(?:~[a-z]{6}(?:--?[a-z]{6})+|@all)(?![\w/-]))/;

/** Markdown as a Story. `text` is its plain twin, which is what the limit measures. */
export function storyDialect(): Dialect<Story> {
  const plain = plainDialect();
  return {
    links: true,
    headings: true,
    render(blocks, options) {
      const writer = new StoryWriter(options);
      const markup = blocks.map((block) => writer.verse(block));
      return { text: plain.render(blocks, options).text, markup };
    },
  };
}

class StoryWriter {
  readonly #options: TextOptions;

  constructor(options: TextOptions) {
    this.#options = options;
  }

  verse(block: Block): Story[number] {
    if (block.type === "rule") return { block: { rule: null } };
    if (block.type === "heading") {
      return { block: { header: { tag: `h${block.level}`, content: this.#line(block.children) } } };
    }
    if (block.type === "codeBlock") {
      // The ship refuses the whole post unless the language is a Hoon term.
      const lang = /^[a-z][a-z\d-]*/.exec(block.language?.toLowerCase() ?? "")?.[0] ?? "text";
      return { block: { code: { code: block.text, lang } } };
    }
    if (!isListing(block)) return { inline: this.#flat([block]) };
    return { block: { listing: this.#listing(block.children, []) } };
  }

  #listing(items: ListItem[], contents: StoryInline[]): Listing {
    const isTasks = items.every(({ checked }) => checked !== undefined);
    const type = items[0]?.number ? "ordered" : isTasks ? "tasklist" : "unordered";
    const listed = items.map((item): Listing => {
      const last = item.children.at(-1);
      if (!last || !isListing(last)) return { item: this.#entry(item, item.children) };
      return this.#listing(last.children, this.#entry(item, item.children.slice(0, -1)));
    });
    return { list: { type, contents, items: listed } };
  }

  #entry({ checked }: ListItem, blocks: Block[]): StoryInline[] {
    const content = this.#flat(blocks);
    return checked === undefined ? content : [{ task: { checked, content } }];
  }

  /** Blocks as lines, for quotes and list items, which hold no blocks. */
  #flat(nodes: readonly (Block | ListItem)[]): StoryInline[] {
    const flat = (node: Block | ListItem): StoryInline[] => {
      switch (node.type) {
        case "paragraph":
          return this.#line(node.children);
        case "heading":
          return [{ bold: this.#line(node.children) }];
        case "codeBlock":
          return [{ code: node.text }];
        case "quote":
          return [{ blockquote: this.#flat(node.children) }];
        case "list":
          return this.#flat(node.children);
        case "item": {
          const marker = node.number === undefined ? "• " : `${node.number}. `;
          return [marker, ...this.#entry(node, node.children)];
        }
        default:
          return ["———"];
      }
    };
    return nodes.flatMap((node, index) => (index === 0 ? flat(node) : [BREAK, ...flat(node)]));
  }

  #line(nodes: readonly Inline[]): StoryInline[] {
    return nodes.flatMap((node): StoryInline[] => {
      if (node.type === "text") return this.#words(node.text);
      if (node.type === "code") return [{ "inline-code": node.text }];
      if (node.type === "link") return [{ link: { href: node.url, content: label(node) } }];
      const inner = this.#line(node.children);
      if (node.type === "bold") return [{ bold: inner }];
      return [node.type === "italic" ? { italics: inner } : { strike: inner }];
    });
  }

  #words(text: string): StoryInline[] {
    const { format, allowMentions } = this.#options;
    return text.split(SPECIAL).flatMap((piece, index): StoryInline[] => {
      if (index % 2 === 0) return piece === "" ? [] : [piece];
      if (piece === "\n") return [BREAK];
      if (piece === "@all") return [allowMentions ? { sect: null } : piece];
      return [format === "markdown" && isShip(piece) ? { ship: piece } : piece];
    });
  }
}

/** Tlon numbers every list from one, so a list that carries on from another part is written out. */
function isListing(block: Block): block is Extract<Block, { type: "list" }> {
  return block.type === "list" && (block.children[0]?.number ?? 1) === 1;
}

function label(node: Inline): string {
  return "text" in node ? node.text : node.children.map(label).join("");
}
