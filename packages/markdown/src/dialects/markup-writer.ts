import { disarmText, disarmWritten, type Span } from "../mentions.ts";
import {
  type Block,
  type Inline,
  type Link,
  type ListItem,
  type Table,
  ZERO_WIDTH_SPACE,
} from "../tree.ts";
import { codeSpan, type Escaper, fenced } from "./escapes.ts";
import { checkbox } from "./layout.ts";
import type { Marker, MarkupDialectOptions } from "./markup.ts";

type Optional = "code" | "link";
type NotSyntax = "mentions" | "headings" | "tables" | "escape" | "markersInWords";

/** The options of a markup dialect, with their defaults filled in. */
export type Syntax = Required<Omit<MarkupDialectOptions, Optional | NotSyntax>> &
  Pick<MarkupDialectOptions, Optional> & { escaper: Escaper };

const ALIGN = { left: ":--", center: ":-:", right: "--:", none: "---" };
const PUNCTUATION = /[\p{P}\p{S}]/u;
const WORD_END = /[^\s\p{P}\p{S}]$/u;
const WORD_START = /^[^\s\p{P}\p{S}]/u;

/** Writes blocks with the markers of one syntax. */
export class MarkupWriter {
  readonly #syntax: Syntax;
  readonly #mentions: RegExp | undefined;
  readonly #allowMentions: boolean;
  readonly #isCommonMark: boolean;

  constructor(syntax: Syntax, mentions: RegExp | undefined, allowMentions: boolean) {
    this.#syntax = syntax;
    this.#mentions = mentions;
    this.#allowMentions = allowMentions;
    this.#isCommonMark = syntax.escaper.isCommonMark;
  }

  blocks(blocks: readonly Block[], isInItem = false): string {
    let text = "";
    let previous: Block | undefined;
    for (const block of blocks) {
      const isTight = isInItem && previous?.type === "paragraph" && canFollowText(block);
      if (previous) text += isTight ? "\n" : "\n\n";
      text += this.#block(block);
      previous = block;
    }
    return text;
  }

  #block(block: Block): string {
    const { codeBlock, languages, encode, escaper, lineBreak, quote, rule } = this.#syntax;
    switch (block.type) {
      case "paragraph": {
        const text = escaper.lines(this.#inlines(block.children, block.children.length === 1));
        return lineBreak === "\n" ? text : text.replaceAll("\n", lineBreak);
      }
      case "heading": {
        const title = this.#line(block.children).replace(/(?<= )#(?=#*$)/, escaper.character);
        return `${"#".repeat(block.level)} ${title}`;
      }
      case "codeBlock":
        if (typeof codeBlock === "function") return codeBlock(encode(block.text), block.language);
        return fenced(
          encode(block.text),
          (languages && block.language) || "",
          codeBlock === "fixed",
        );
      case "quote":
        return quote + this.blocks(block.children).replaceAll("\n", `\n${quote}`);
      case "list":
        return block.children.map((item) => this.#item(item)).join("\n");
      case "table":
        return this.#table(block);
      case "rule":
        return rule;
    }
  }

  #item(item: ListItem): string {
    const { bullet, tasks } = this.#syntax;
    const marker = item.number === undefined ? bullet : `${item.number}. `;
    const box =
      tasks && item.checked !== undefined ? `[${item.checked ? "x" : " "}] ` : checkbox(item);
    const content = this.blocks(item.children, true);
    return marker + box + content.replaceAll("\n", `\n${" ".repeat(marker.length)}`);
  }

  #table({ children, align }: Table): string {
    const rows = children.map((row) =>
      row.children.map((cell) => this.#line(cell.children).replaceAll("|", "\\|")),
    );
    rows.splice(
      1,
      0,
      align.map((side) => ALIGN[side ?? "none"]),
    );
    return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  }

  #line(inlines: Inline[]): string {
    const text = this.#inlines(inlines);
    return text.includes("\n") ? text.replaceAll("\n", " ") : text;
  }

  #inlines(inlines: Inline[], isAlone = false): string {
    let text = "";
    let last = "";
    const { escaper, mentionsInCode } = this.#syntax;
    const exact: Span[] = [];
    for (const [index, node] of inlines.entries()) {
      const next = inlines[index + 1];
      if (node.type === "text") {
        last = this.#text(node.text, isAlone);
        // `!` before a link would make it an image.
        if (this.#isCommonMark && next?.type === "link")
          last = last.replace(/!$/, escaper.character);
      } else if (node.type === "code") {
        last = this.#code(node.text);
      } else if (node.type === "link") {
        last = this.#link(node);
      } else {
        const content = this.#inlines(node.children);
        last = wrap(this.#flanking(content, last, next), this.#syntax[node.type]);
      }
      if (!mentionsInCode && holdsCode(node)) {
        exact.push({ start: text.length, end: text.length + last.length });
      }
      text += last;
    }
    if (!this.#mentions || this.#allowMentions) return text;
    // The tree is free of mentions, but our own markers can make one, as in `@**all**`.
    return inlines.every(isText) ? text : disarmWritten(text, this.#mentions, exact);
  }

  /** CommonMark ignores a marker that has a letter outside it and punctuation inside. */
  #flanking(content: string, before: string, after: Inline | undefined): string {
    if (!this.#isCommonMark) return content;
    const opensBadly =
      WORD_END.test(before.slice(-2)) && PUNCTUATION.test([...content.slice(0, 2)][0] ?? "");
    const closesBadly =
      after?.type === "text" &&
      WORD_START.test(after.text) &&
      PUNCTUATION.test([...content.slice(-2)].at(-1) ?? "");
    return (opensBadly ? ZERO_WIDTH_SPACE : "") + content + (closesBadly ? ZERO_WIDTH_SPACE : "");
  }

  #text(text: string, isAlone: boolean): string {
    const { encode, escaper } = this.#syntax;
    let written = "";
    let start = 0;
    // A mention that may ping must not be escaped.
    if (this.#mentions && this.#allowMentions) {
      for (const match of text.matchAll(this.#mentions)) {
        written += encode(escaper.text(text.slice(start, match.index), false)) + match[0];
        start = match.index + match[0].length;
      }
    }
    return written + encode(escaper.text(text.slice(start), isAlone && start === 0));
  }

  #code(text: string): string {
    const { code, encode } = this.#syntax;
    if (code === undefined && this.#isCommonMark) return codeSpan(encode(text));
    const marker = code ?? "`";
    const close = typeof marker === "object" ? marker[1] : marker;
    const encoded = encode(text);
    if (close && !encoded.includes(close)) return wrap(encoded, marker);
    // Written as text, it can ping even where code cannot.
    const pattern = this.#allowMentions ? undefined : this.#mentions;
    return this.#text(pattern ? disarmText(text, pattern) : text, false);
  }

  #link({ url, children }: Link): string {
    const { link, encode } = this.#syntax;
    if (link) return link(this.#line(children), encode(url));
    const [only] = children;
    if (children.length === 1 && only?.type === "text" && only.text === url)
      return `<${encode(url)}>`;
    return `[${this.#line(children)}](${encode(url).replaceAll("(", "%28").replaceAll(")", "%29")})`;
  }
}

function isText(node: Inline): boolean {
  return node.type === "text";
}

function holdsCode(node: Inline): boolean {
  return node.type === "code" || ("children" in node && node.children.some(holdsCode));
}

/** Whether Markdown lets this block start right below a line of text. */
function canFollowText(block: Block): boolean {
  const first = block.type === "list" ? block.children[0] : undefined;
  return first !== undefined && first.children.length > 0 && (first.number ?? 1) === 1;
}

/** Marks each line by itself, with its outer spaces left outside, as every chat markup accepts. */
function wrap(content: string, marker: Marker): string {
  if (marker === false) return content;
  if (content.includes("\n")) {
    return content
      .split("\n")
      .map((line) => wrap(line, marker))
      .join("\n");
  }
  const core = content.trim();
  if (core === "") return content;
  const [open, close] = typeof marker === "string" ? [marker, marker] : marker;
  const start = content.length - content.trimStart().length;
  return content.slice(0, start) + open + core + close + content.slice(start + core.length);
}
