import type { Dialect, MentionOptions } from "../dialect.ts";
import { everywhere, withoutNewMentions } from "../mentions.ts";
import { escaperFor } from "./escapes.ts";
import { MarkupWriter, type Syntax } from "./markup-writer.ts";

/** What goes on both sides of a span, or an opening and a closing marker, or `false` for none. */
export type Marker = string | readonly [open: string, close: string] | false;

/** Options of `markupDialect`. The defaults write GitHub Flavored Markdown. */
export interface MarkupDialectOptions extends MentionOptions {
  /** Default `**`. */
  bold?: Marker;
  /** Default `*`. */
  italic?: Marker;
  /** Default `~~`. */
  strike?: Marker;
  /** Default: backticks. Code that holds a marker given here is written as text. */
  code?: Marker;
  /**
   * `"growing"` (default) makes a fence longer than any in the code. `"fixed"` always uses three
   * backticks and breaks up those in the code with a zero-width space. A function gets encoded text.
   */
  codeBlock?: "growing" | "fixed" | ((text: string, language: string | undefined) => string);
  /** Whether a fence names its language. Default `true`. */
  languages?: boolean;
  /** Writes a link from its written label and encoded URL. Default `[label](url)`; `false` gives `label (url)`. */
  link?: ((label: string, url: string) => string) | false;
  /** Whether `#` makes a heading. Default `true`; otherwise headings are bold. */
  headings?: boolean;
  /** Whether pipes make a table. Default `true`; otherwise tables become lines of text. */
  tables?: boolean;
  /** Whether `[x]` makes a checkbox. Default `false`, which writes ☑ and ☐. */
  tasks?: boolean;
  /** What starts each quoted line. Default `"> "`. */
  quote?: string;
  /** What starts an unnumbered item. Default `"- "`. */
  bullet?: string;
  /** A horizontal rule. Default `---`. */
  rule?: string;
  /** A line break inside a paragraph. Default `"\n"`; strict Markdown needs `"  \n"`. */
  lineBreak?: string;
  /**
   * How typed text is kept from becoming markup: with a `"backslash"` (default); as an `"entity"`
   * such as `&#42;`, for Markdown without backslash escapes; with `"zero-width"` spaces around
   * markers, where the platform has no escape; or not at all.
   */
  escape?: "backslash" | "entity" | "zero-width" | "none";
  /**
   * With `"zero-width"`: whether the platform applies markers inside a word, as in `2*3*4`, so that
   * they are escaped there too. Default `false`, which keeps `snake_case` fit to copy.
   */
  markersInWords?: boolean;
  /** Applied to all text, code and URLs, such as to write `&lt;` or remove control codes. Default: no change. */
  encode?(text: string): string;
}

/** Formatting that is written into the text: Markdown, its chat relatives, or control codes. */
export function markupDialect(options: MarkupDialectOptions = {}): Dialect<never> {
  const { mentions, mentionsInCode, headings = true, tables = true } = options;
  const syntax: Syntax = {
    bold: options.bold ?? "**",
    italic: options.italic ?? "*",
    strike: options.strike ?? "~~",
    code: options.code,
    codeBlock: options.codeBlock ?? "growing",
    languages: options.languages ?? true,
    link: options.link || undefined,
    tasks: options.tasks ?? false,
    quote: options.quote ?? "> ",
    bullet: options.bullet ?? "- ",
    rule: options.rule ?? "---",
    lineBreak: options.lineBreak ?? "\n",
    escaper: escaperFor(options.escape ?? "backslash", options.markersInWords ?? false),
    mentionsInCode: mentionsInCode ?? true,
    encode: options.encode ?? ((text) => text),
  };
  const pattern = mentions && everywhere(mentions);
  const encode = withoutNewMentions(syntax.encode, mentions);
  const quiet = new MarkupWriter({ ...syntax, encode }, pattern, false);
  const pinging = new MarkupWriter(syntax, pattern, true);
  return {
    mentions,
    mentionsInCode,
    headings,
    tables,
    links: options.link !== false,
    render: (blocks, { allowMentions }) => ({
      text: (allowMentions ? pinging : quiet).blocks(blocks),
    }),
  };
}
