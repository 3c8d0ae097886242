import type { Dialect, MentionOptions } from "../dialect.ts";
import { Layout, type RangeStyle, type StyleRange } from "./layout.ts";

/** Options of `rangesDialect`. */
export interface RangesDialectOptions extends MentionOptions {
  /** The styles that the platform has. The others are written as in plain text. Default: all. */
  styles?: readonly RangeStyle[];
}

/** Text that needs no escaping. `markup` holds its style ranges by offset, the outer ones first. */
export function rangesDialect({
  styles = ["bold", "italic", "strike", "code", "codeBlock", "link", "quote"],
  ...mentions
}: RangesDialectOptions = {}): Dialect<StyleRange[]> {
  return {
    ...mentions,
    links: styles.includes("link"),
    render(blocks) {
      const { text, ranges } = new Layout(blocks, styles);
      return { text, markup: ranges };
    },
  };
}
