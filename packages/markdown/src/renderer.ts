import type { TextOptions, TextPart, TextRenderer, TextStream } from "@sendwell/core";
import type { Dialect } from "./dialect.ts";
import { checkLimits, type Limits, loadOf } from "./limits.ts";
import { MentionGuard } from "./mentions.ts";
import { clean, parse } from "./parse/parse.ts";
import { Document } from "./split/document.ts";
import { Splitter, type Write } from "./split/splitter.ts";
import { partialMentionCutter } from "./stream/partial-mention.ts";
import { GrowingText } from "./stream/stream.ts";
import { isBlank, isVisible, paragraphOf } from "./tree.ts";

/** A dialect, and the rules that each of its messages must obey. */
export interface TextRendererOptions<Markup = unknown> extends Limits<NoInfer<Markup>> {
  dialect: Dialect<Markup>;
}

/** The share of a part that a repeated table header may take. */
const MAX_HEADER_SHARE = 0.4;

/**
 * Builds a renderer that turns any text into parts which obey every limit, and loses none of it.
 * @throws RangeError if a limit is not a positive whole number.
 */
export function textRenderer<Markup>(setup: TextRendererOptions<Markup>): TextRenderer<Markup> {
  checkLimits(setup);
  const { dialect, limit } = setup;
  const parseOptions = { features: dialect, maxHeaderLength: limit.size * MAX_HEADER_SHARE };
  const guard = dialect.mentions && new MentionGuard(dialect.mentions, dialect);
  const cutPartialMention = dialect.mentions && partialMentionCutter(dialect.mentions);

  function writer(options: TextOptions): Write<Markup> {
    if (!guard || options.allowMentions) return (blocks) => dialect.render(blocks, options);
    return (blocks) => dialect.render(guard.disarm(blocks), options);
  }

  return {
    limit,
    render(source: string, options: TextOptions): TextPart<Markup>[] {
      if (isBlank(source)) return [];
      const text = clean(source);
      const blocks = options.format === "plain" ? [paragraphOf(text)] : parse(text, parseOptions);
      if (!blocks.some(isVisible)) return [];
      const write = writer(options);
      if (text.length <= limit.size) {
        // Most replies are one part.
        const part = write(blocks);
        if (!isBlank(part.text) && loadOf(part, setup) <= 1) return [part];
      }
      const cuts = [...new Splitter(new Document(blocks), write, setup).cuts(0)];
      return cuts.flatMap((cut) => cut.part ?? []);
    },
    stream(options: TextOptions): TextStream<Markup> {
      const write = writer(options);
      const { format, allowMentions } = options;
      const holdBack = allowMentions ? undefined : cutPartialMention;
      return new GrowingText({ format, parseOptions, write, holdBack, limits: setup });
    },
  };
}
