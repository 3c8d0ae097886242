import * as fc from "fast-check";

/** The characters that are traced from source to parts. No marker, URL or table header has one. */
export const TRACED = /[A-ZÉЖ漢字😀👩💻\p{Regional_Indicator}]/gu;

export const LINK_URL = "https://example.com/a_b?c=d";

/** Text that must arrive as typed, although it looks like markup. */
export const LOOKALIKES = [
  "List<String>",
  "a_b_c",
  "2 * 3 * 4",
  "2*3*4",
  String.raw`C:\Users\me\_x\.config`,
  String.raw`\\server\share`,
  "<b>x</b> & y",
  "pkg/__init__.py",
  "handlers[0](event)",
];

const word = fc
  .array(fc.constantFrom(..."ABCDEFGHÉЖ漢字😀", "👩‍💻", "🇯🇵"), { minLength: 1, maxLength: 8 })
  .map((letters) => letters.join(""));

function joined(
  item: fc.Arbitrary<string>,
  separator: string,
  maxLength: number,
): fc.Arbitrary<string> {
  return fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(separator));
}

const words = joined(word, " ", 6);
const span = fc.oneof(
  { weight: 4, arbitrary: words },
  words.map((text) => `${text}.`),
  fc
    .tuple(fc.constantFrom("**", "*", "_", "~~", "`", "***"), words)
    .map(([mark, text]) => mark + text + mark),
  fc.tuple(words, words).map(([outer, inner]) => `**${outer} _${inner}_ \`${inner}\`**`),
  fc.tuple(fc.constantFrom("", "!"), words).map(([bang, text]) => `${bang}[${text}](${LINK_URL})`),
  fc.constantFrom(...LOOKALIKES),
);
const line = joined(span, " ", 5);
const row = joined(fc.oneof(word, fc.constant("")), " | ", 6).map((cells) => `| ${cells} |`);
const marker = fc.constantFrom("- ", "- [x] ", "  - ", "1. ", "7. ", "> ", "> > ", "> - ");
const codeLine = fc.tuple(fc.constantFrom("", "  ", "\t", "\n", "* ", "<", "x```"), words);

const block = fc.oneof(
  joined(line, "\n", 4),
  line.map((text) => `## ${text}`),
  joined(
    fc.tuple(marker, line).map((pair) => pair.join("")),
    "\n",
    6,
  ),
  joined(
    codeLine.map((pair) => pair.join("")),
    "\n",
    12,
  ).map((code) => `\`\`\`js\n${code}\n\`\`\``),
  fc
    .tuple(fc.integer({ min: 1, max: 5 }), joined(row, "\n", 6))
    .map(([columns, rows]) => `|${" h |".repeat(columns)}\n|${"---|".repeat(columns)}\n${rows}`),
  fc.constant("---"),
);

const noise = joined(
  fc.oneof(word, fc.constantFrom(..."*_~`[]()<>#-|!\\ \n\t", "**", "\n\n", "1. ")),
  "",
  40,
);

function filling(text: string, length: number): string {
  return text.repeat(Math.ceil(length / text.length));
}

/** Markdown of every kind, from a few characters to a few times `size`. */
export function markdownTexts(size: number): fc.Arbitrary<string> {
  const document = joined(block, "\n\n", 6);
  const length = Math.ceil(size * 1.5);
  const wrapper = fc.constantFrom(["", ""], ["**", "**"], ["```\n", "\n```"], ["> 1. ", ""]);
  return fc.oneof(
    document,
    // The leading word keeps a fence from opening, whose language would not be shown.
    noise.map((text) => text.replace(/```|~~~/g, "x$&")),
    document.map((text) => filling(`${text}\n\n`, length)),
    fc
      .tuple(
        wrapper,
        fc.oneof(
          word,
          words.map((text) => ` ${text}`),
        ),
      )
      .map(([[open, close], text]) => open + filling(text, length).trim() + close),
  );
}
