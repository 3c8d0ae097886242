import type { MarkupDialectOptions } from "./markup.ts";

/**
 * The markup that many chat apps share, to spread into `markupDialect`: `*bold*`, `_italic_`,
 * `~struck~` and bare code fences, with no headings, tables or escape character.
 */
export const SINGLE_MARKERS: Readonly<MarkupDialectOptions> = {
  bold: "*",
  italic: "_",
  strike: "~",
  codeBlock: "fixed",
  rule: "———",
  languages: false,
  headings: false,
  tables: false,
  escape: "zero-width",
};
