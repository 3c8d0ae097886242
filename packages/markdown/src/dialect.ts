import type { TextOptions, TextPart } from "@sendwell/core";
import type { Block } from "./tree.ts";

/** Which text would ping a crowd. */
export interface MentionOptions {
  /**
   * Matches a mass mention, such as `/@(?:everyone|here)/i`. Unless mentions are allowed, a
   * zero-width space goes after the first character of each match, also across styles, and a match
   * in a link's URL is percent-encoded. Write a mention that is made of markers as the platform
   * reads it, such as `/@\*{2}all\*{2}/`. Default: nothing is a mention.
   */
  mentions?: RegExp;
  /** Whether a mention pings from inside code. Default `true`; `false` keeps code exact. */
  mentionsInCode?: boolean;
}

/** What a platform shows natively. Whatever is left out reaches the dialect as simpler nodes. */
export interface Features {
  /** Links with a label. Otherwise they become `label (url)`. */
  links?: boolean;
  /** Otherwise headings become bold paragraphs. */
  headings?: boolean;
  /** Otherwise tables become lines of text. */
  tables?: boolean;
}

/** How one platform writes formatted text. It neither splits nor measures. */
export interface Dialect<Markup = unknown> extends MentionOptions, Features {
  /**
   * Writes one part. It is called for several candidate parts, so it must be pure and must not
   * change the blocks. `text` in the result is what the limit measures by default.
   */
  render(blocks: readonly Block[], options: TextOptions): TextPart<Markup>;
}
