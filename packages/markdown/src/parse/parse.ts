import type { Env, Token } from "markdown-it";
import type { Block } from "../tree.ts";
import { BlockBuilder } from "./blocks.ts";
import { type ParseContext, parseInlines } from "./inlines.ts";
import { parser } from "./parser.ts";

/** What a dialect and its limits ask of the tree. */
export type ParseOptions = Pick<ParseContext, "features" | "maxHeaderLength">;

const UNCLEAN = /[\r\0]|^\ufeff/;
// A text with none of these is one paragraph.
const BLOCK_MARKUP = /(?:^|\n)(?:[\s#>+=|:[-]|\d+[.)]|[*_]+(?:\s|$)|```|~~~)|\s$/;

/** Gives text saved on any system the same form. Only the start of a text can hold a BOM. */
export function clean(source: string, isStart = true): string {
  const text = source.toWellFormed();
  if (!UNCLEAN.test(text)) return text;
  return (isStart ? text.replace(/^\ufeff/, "") : text)
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "\ufffd");
}

/** Finds the block structure of clean text, leaving the content of each block unparsed. */
export function tokenize(source: string, env: Env): Token[] {
  const md = parser();
  const tokens: Token[] = [];
  md.block.parse(source, md, env, tokens);
  return tokens;
}

export function createContext({ features, maxHeaderLength }: ParseOptions): ParseContext {
  return { features, maxHeaderLength, env: {}, usedReferences: new Set() };
}

/** Parses clean Markdown. Text without markup never reaches the parser. */
export function parse(source: string, options: ParseOptions): Block[] {
  const context = createContext(options);
  if (!BLOCK_MARKUP.test(source)) {
    return [{ type: "paragraph", children: parseInlines(source, context) }];
  }
  return new BlockBuilder(tokenize(source, context.env), source, context).build();
}
