import type { Dialect, MentionOptions } from "../dialect.ts";
import { withoutNewMentions } from "../mentions.ts";
import { Layout } from "./layout.ts";

/** Options of `plainDialect`. */
export interface PlainDialectOptions extends MentionOptions {
  /** Rewrites a part's text before it is measured, such as to join its lines. Default: no change. */
  encode?(text: string): string;
}

/** Text without formatting. Lists keep their markers, and a link becomes `label (url)`. */
export function plainDialect({ encode, ...mentions }: PlainDialectOptions = {}): Dialect<never> {
  const encodeQuietly = encode && withoutNewMentions(encode, mentions.mentions);
  return {
    ...mentions,
    render(blocks, { allowMentions }) {
      const { text } = new Layout(blocks, []);
      return { text: (allowMentions ? encode : encodeQuietly)?.(text) ?? text };
    },
  };
}
