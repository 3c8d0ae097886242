import type { Env, Token } from "markdown-it";
import type { Features } from "../dialect.ts";
import { append, type Inline, isBlank, type Link, linkSuffix, textOf } from "../tree.ts";
import { parser } from "./parser.ts";

/** What the parsing of one text shares. */
export interface ParseContext {
  features: Features;
  /** A longer table header is not worth repeating in each part, so its table becomes text. */
  maxHeaderLength: number;
  env: Env;
  /** Labels of the reference definitions that some link uses. */
  usedReferences: Set<unknown>;
}

type Style = "bold" | "italic" | "strike";

const STYLES: Record<string, Style> = { strong: "bold", em: "italic", s: "strike" };
const INLINE_MARKUP = /[\\`*_~[<&]| \n|\n[ \t]/;

/** Parses the content of one block. With `bold`, all of it is bold. */
export function parseInlines(source: string, context: ParseContext, bold = false): Inline[] {
  if (source === "") return [];
  let children: Inline[];
  if (INLINE_MARKUP.test(source)) {
    const md = parser();
    const tokens: Token[] = [];
    md.inline.parse(source, md, context.env, tokens);
    children = new InlineBuilder(context, bold).build(tokens);
  } else {
    children = [{ type: "text", text: source }];
  }
  return bold ? [{ type: "bold", children }] : children;
}

class InlineBuilder {
  readonly #context: ParseContext;
  readonly #depths: Record<Style, number>;
  readonly #parents: Inline[][] = [];
  #siblings: Inline[] = [];
  readonly #openLinks: Token[] = [];

  constructor(context: ParseContext, bold: boolean) {
    this.#context = context;
    this.#depths = { bold: bold ? 1 : 0, italic: 0, strike: 0 };
  }

  build(tokens: Token[]): Inline[] {
    for (const token of tokens) this.#add(token);
    return this.#siblings;
  }

  #add(token: Token): void {
    switch (token.type) {
      case "text":
        this.#text(token.content);
        break;
      case "text_special":
        this.#text(token.content === "\r" ? "\n" : token.content);
        break;
      case "softbreak":
      case "hardbreak":
        this.#text("\n");
        break;
      case "code_inline":
        append(this.#siblings, { type: "code", text: token.content });
        break;
      case "link_open":
        this.#openLink(token);
        break;
      case "link_close":
        this.#closeLink();
        break;
      case "image":
        this.#openLink(token);
        this.build(token.children ?? []);
        this.#closeLink();
        break;
      default:
        this.#style(STYLES[token.tag] as Style, token.nesting);
    }
  }

  #text(text: string): void {
    append(this.#siblings, { type: "text", text });
  }

  #style(type: Style, nesting: number): void {
    this.#depths[type] += nesting;
    if (nesting < 0) {
      if (this.#depths[type] === 0) this.#leave();
    } else if (this.#depths[type] === 1) {
      const last = this.#siblings.at(-1);
      if (last?.type === type) {
        this.#enter(last.children);
      } else {
        const children: Inline[] = [];
        this.#siblings.push({ type, children });
        this.#enter(children);
      }
    }
  }

  #openLink(token: Token): void {
    if (token.meta) this.#context.usedReferences.add(token.meta.label);
    this.#openLinks.push(token);
    this.#enter([]);
  }

  #closeLink(): void {
    const token = this.#openLinks.pop() as Token;
    const url = String(token.attrGet("href") ?? token.attrGet("src"));
    const label = this.#leave();
    if (url === "") {
      // `list[0]()` is a call, not a link to nowhere.
      this.#text(`${token.type === "image" ? "!" : ""}[${textOf(label)}]()`);
      return;
    }
    const children: Inline[] = isBlank(textOf(label)) ? [{ type: "text", text: url }] : label;
    const link: Link = { type: "link", url, children };
    if (this.#context.features.links && this.#openLinks.length === 0) {
      this.#siblings.push(link);
    } else {
      for (const child of children) append(this.#siblings, child);
      this.#text(linkSuffix(link));
    }
    const title = token.attrGet("title");
    if (title) this.#text(` "${String(title).replaceAll("\r", "\n")}"`);
  }

  #enter(children: Inline[]): void {
    this.#parents.push(this.#siblings);
    this.#siblings = children;
  }

  #leave(): Inline[] {
    const children = this.#siblings;
    this.#siblings = this.#parents.pop() as Inline[];
    return children;
  }
}
