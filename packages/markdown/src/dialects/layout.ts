import {
  type Block,
  CELL_SEPARATOR,
  type Inline,
  type ListItem,
  linkSuffix,
  RULE_TEXT,
} from "../tree.ts";

/** A style that can travel beside the text. */
export type RangeStyle = "bold" | "italic" | "strike" | "code" | "codeBlock" | "link" | "quote";

/** A styled stretch of a part's text, in UTF-16 code units. */
export interface StyleRange {
  style: RangeStyle;
  offset: number;
  length: number;
  /** The target of a `link`. */
  url?: string;
  /** The language of a `codeBlock`, if it names one. */
  language?: string;
}

export function checkbox({ checked }: ListItem): string {
  if (checked === undefined) return "";
  return checked ? "☑ " : "☐ ";
}

/** Lays blocks out as text without markers, and notes where the given styles apply. */
export class Layout {
  text = "";
  readonly ranges: StyleRange[] = [];
  readonly #styles: readonly RangeStyle[];
  #quotePrefix = "";
  #isInQuoteRange = false;

  constructor(blocks: readonly Block[], styles: readonly RangeStyle[]) {
    this.#styles = styles;
    this.#blocks(blocks, "\n\n", "");
  }

  #write(text: string): void {
    this.text += this.#quotePrefix ? text.replaceAll("\n", `\n${this.#quotePrefix}`) : text;
  }

  #open(style: RangeStyle): StyleRange | undefined {
    if (!this.#styles.includes(style)) return undefined;
    const range = { style, offset: this.text.length, length: 0 };
    this.ranges.push(range);
    return range;
  }

  #close(range: StyleRange | undefined): void {
    if (!range) return;
    range.length = this.text.length - range.offset;
    if (range.length === 0) this.ranges.pop();
  }

  #blocks(blocks: readonly Block[], separator: string, indent: string): void {
    for (const [index, block] of blocks.entries()) {
      if (index > 0) this.#write(block.type === "list" ? separator + indent : separator);
      this.#block(block, indent);
    }
  }

  #block(block: Block, indent: string): void {
    switch (block.type) {
      case "paragraph":
      case "heading":
        this.#inlines(block.children);
        break;
      case "codeBlock": {
        const range = this.#open("codeBlock");
        if (range && block.language) range.language = block.language;
        this.#write(block.text);
        this.#close(range);
        break;
      }
      case "quote":
        this.#quote(block.children);
        break;
      case "list":
        for (const [index, item] of block.children.entries()) {
          if (index > 0) this.#write(`\n${indent}`);
          const bullet = item.checked === undefined ? "• " : "";
          this.#write((item.number === undefined ? bullet : `${item.number}. `) + checkbox(item));
          this.#blocks(item.children, "\n", `${indent}  `);
        }
        break;
      case "table":
        for (const [index, row] of block.children.entries()) {
          if (index > 0) this.#write("\n");
          for (const [column, cell] of row.children.entries()) {
            if (column > 0) this.#write(CELL_SEPARATOR);
            this.#inlines(cell.children);
          }
        }
        break;
      case "rule":
        this.#write(RULE_TEXT);
    }
  }

  /** Quote ranges cannot nest, so an inner quote is marked in the text. */
  #quote(children: Block[]): void {
    const prefix = this.#quotePrefix;
    const range = this.#isInQuoteRange ? undefined : this.#open("quote");
    if (range) {
      this.#isInQuoteRange = true;
    } else {
      this.text += "> ";
      this.#quotePrefix += "> ";
    }
    this.#blocks(children, "\n\n", "");
    this.#close(range);
    this.#quotePrefix = prefix;
    if (range) this.#isInQuoteRange = false;
  }

  #inlines(inlines: Inline[]): void {
    for (const node of inlines) {
      const range = node.type === "text" ? undefined : this.#open(node.type);
      if ("text" in node) this.#write(node.text);
      else this.#inlines(node.children);
      if (node.type === "link") {
        if (range) range.url = node.url;
        else this.#write(linkSuffix(node));
      }
      this.#close(range);
    }
  }
}
