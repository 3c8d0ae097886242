import type { TextOptions, TextPart, TextRenderer } from "@sendwell/core";
import * as fc from "fast-check";
import { sizeOf } from "../limits.ts";
import { isBlank, ZERO_WIDTH_SPACE } from "../tree.ts";
import { LINK_URL, LOOKALIKES, markdownTexts, TRACED } from "./texts.ts";

/** What `checkTextRenderer` needs to know about a platform. */
export interface TextRendererChecks<Markup = unknown> {
  /** What a reader sees of a part: its text with the platform's escapes undone. */
  visibleText(part: TextPart<Markup>): string;
  /** Returns `false`, or throws, if the platform would refuse the part. Default: it accepts all. */
  wellFormed?(part: TextPart<Markup>): unknown;
  /** Mass mentions, none of which may survive in a part. Default: none. */
  mentions?: readonly string[];
  /** Whether a mention pings from inside code. Default `true`. */
  mentionsInCode?: boolean;
  /** How many texts each property tries. Default 40. */
  runs?: number;
  /** Chooses the texts. Default 1. */
  seed?: number;
}

const MAX_QUOTE_LENGTH = 500;
const MARKDOWN: TextOptions = { format: "markdown", allowMentions: false };
const PLAIN: TextOptions = { format: "plain", allowMentions: false };

/**
 * Checks that every part fits and is well formed, that no content is lost, repeated or reordered,
 * and that nobody is pinged, for whole texts and for streams.
 * Rejects with an error that names the broken rule and the smallest text found to break it.
 */
export async function checkTextRenderer<Markup>(
  renderer: TextRenderer<Markup>,
  checks: TextRendererChecks<Markup>,
): Promise<void> {
  const parameters = {
    seed: checks.seed ?? 1,
    numRuns: checks.runs ?? 40,
  };
  const texts = markdownTexts(renderer.limit.size);
  const read = (parts: TextPart<Markup>[]): string =>
    parts.map((part) => readPart(part, renderer, checks)).join("");

  const whole = fc.property(
    texts,
    fc.constantFrom(MARKDOWN, MARKDOWN, PLAIN),
    (source, options) => {
      const parts = renderer.render(source, options);
      const visible = read(parts);
      expectSameContent(source, visible);
      const hasUrl = `${JSON.stringify(parts)}${visible}`.includes(LINK_URL);
      demand(hasUrl || !source.includes(LINK_URL), "A link's URL was lost");
    },
  );
  const streamed = fc.property(texts, fc.integer({ min: 2, max: 7 }), (source, steps) => {
    const stream = renderer.stream(MARKDOWN);
    const step = Math.ceil(source.length / steps);
    for (let offset = 0; offset < source.length; offset += step) {
      stream.push(source.slice(offset, offset + step));
      read(stream.parts());
    }
    stream.push("\n\n");
    expectSameContent(source, read(stream.parts()));
  });
  await fc.assert(whole, parameters).catch(explain);
  await fc.assert(streamed, parameters).catch(explain);

  for (const typed of LOOKALIKES) {
    const visible = read(renderer.render(typed, MARKDOWN)).replaceAll(ZERO_WIDTH_SPACE, "");
    demand(visible === typed, `${typed} did not arrive as typed: visibleText gave ${visible}`);
  }
  for (const mention of checks.mentions ?? []) checkMention(mention, renderer, checks);
}

/** Puts the broken rule first, ahead of a counterexample that may be very long. */
function explain({ cause, message }: Error): never {
  throw new Error(`${cause}\n${message.slice(0, MAX_QUOTE_LENGTH)}`, { cause });
}

function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

/** Checks one part, and returns what a reader sees of it. */
function readPart<Markup>(
  part: TextPart<Markup>,
  { limit }: TextRenderer<Markup>,
  checks: TextRendererChecks<Markup>,
): string {
  const size = sizeOf(part.text, limit.unit);
  demand(size <= limit.size, `A part has ${size} ${limit.unit}, over the limit of ${limit.size}`);
  demand(!isBlank(part.text), "A part is blank");
  demand(part.text.isWellFormed(), "A part holds half a surrogate pair");
  if (checks.wellFormed?.(part) === false) {
    throw new Error(
      `A part is not well formed: ${JSON.stringify(part).slice(0, MAX_QUOTE_LENGTH)}`,
    );
  }
  return checks.visibleText(part);
}

function expectSameContent(source: string, visible: string): void {
  const expected = source.match(TRACED)?.join("") ?? "";
  const actual = visible.match(TRACED)?.join("") ?? "";
  demand(
    actual === expected,
    `Content was lost, repeated or reordered: ${expected.length} traced units became ${actual.length}`,
  );
}

function checkMention<Markup>(
  mention: string,
  renderer: TextRenderer<Markup>,
  checks: TextRendererChecks<Markup>,
): void {
  const sources = [
    `Hi ${mention}`,
    `# **${mention}**`,
    `${mention.slice(0, 2)}~~${mention.slice(2, 3)}~~${mention.slice(3)}`,
    `&#${mention.codePointAt(0)};${mention.slice(1)}`,
    `[${mention}](https://example.com/${mention})`,
    `| a |\n|---|\n| ${mention} |`,
  ];
  if (checks.mentionsInCode !== false) sources.push(`\`${mention}\``, `\`\`\`\n${mention}\n\`\`\``);
  for (const source of sources) {
    const stream = renderer.stream(MARKDOWN);
    stream.push(source);
    const unfinished = stream.parts();
    stream.push("\n\n");
    const parts = [
      ...unfinished,
      ...renderer.render(source, MARKDOWN),
      ...renderer.render(source, PLAIN),
      ...stream.parts(),
    ];
    const pings = parts.some((part) =>
      (JSON.stringify(part) + checks.visibleText(part)).includes(mention),
    );
    demand(!pings, `${mention} would ping from ${JSON.stringify(source)}`);
  }
}
