import {
  type Dialect,
  htmlDialect,
  markupDialect,
  plainDialect,
  rangesDialect,
  textRenderer,
} from "@sendwell/markdown";
import MarkdownIt from "markdown-it";
import { bestTimes } from "./measure.ts";

const OPTIONS = { format: "markdown", allowMentions: false } as const;
const LIMIT = { size: 4096, unit: "utf16" } as const;
const MEGABYTE = 1_000_000;

const SECTION = `## Retrying a request

When the server answers **429**, wait for as long as \`Retry-After\` says, and then send the *same*
request again. The [guide](https://example.com/guide) explains why this is safe. Most clients
give up too early, which loses messages that would have gone through a moment later.

1. Read the header, and fall back to one second.
2. Add some **jitter**, so that clients do not return together.
3. Stop after a day.

\`\`\`ts
const delay = Number(response.headers.get("retry-after") ?? 1);
await sleep(delay * 1000);
\`\`\`

| status | retry |
|---|---|
| 429 | yes |
| 400 | no |

> A timeout is different: the request may have arrived.

`;

function filled(piece: string, length: number): string {
  return piece.repeat(Math.ceil(length / piece.length)).slice(0, length);
}

const SHAPES: Record<string, (length: number) => string> = {
  "an answer": (length) => filled(SECTION, length),
  "nested quotes": (length) => `${filled("> ", length)}x`,
  "nested lists": (length) => `${filled("- ", length)}x`,
  "nested emphasis": (length) => filled("*a ", length / 2) + filled(" a*", length / 2),
  "unclosed brackets": (length) => filled("[", length),
  "unclosed links": (length) => filled("[a](", length),
  backslashes: (length) => filled("\\", length),
  "one word": (length) => filled("a", length),
  emoji: (length) => filled("👩‍💻", length),
  "one code block": (length) => `\`\`\`\n${filled("let a = 1;\n", length)}`,
  "a long table": (length) => `|a|b|\n|-|-|\n${filled("| one | two |\n", length)}`,
  "a wide table": (length) =>
    ["|a", "|-", "|b"].map((cell) => filled(cell, length / 4)).join("|\n"),
};

function report(label: string, [base = 0, measured = 0]: number[]): void {
  console.log(
    `  ${label.padEnd(34)}${(measured / base).toFixed(2).padStart(7)}x  ${measured.toPrecision(3)} ms`,
  );
}

/** Prints the cost of rendering against the bare parse, and how it grows with the text. */
export async function benchMarkdown(): Promise<void> {
  const mentions = /@(?:everyone|here)/;
  const dialects: Record<string, Dialect> = {
    plain: plainDialect({ mentions }),
    ranges: rangesDialect({ mentions }),
    markup: markupDialect({ mentions }),
    html: htmlDialect({ mentions }),
  };
  const bare = MarkdownIt();
  const texts = {
    "9,000 characters": filled(SECTION, 9000),
    "short Markdown": "**Done**: see `job-7` for the result.",
    "short text": "You said: hello, world!",
  };
  console.log("Render and split, against the bare markdown-it parse");
  for (const [label, text] of Object.entries(texts)) {
    for (const [name, dialect] of Object.entries(dialects)) {
      const renderer = textRenderer({ dialect, limit: LIMIT });
      const tasks = [() => bare.parse(text, {}), () => renderer.render(text, OPTIONS)];
      report(`${label}, ${name}`, bestTimes(tasks, text.length > 100 ? 20 : 1000, 30));
    }
  }

  const renderer = textRenderer({ dialect: markupDialect({ mentions }), limit: LIMIT });
  console.log("1 MB against 100 kB (10x is linear)");
  for (const [label, shape] of Object.entries(SHAPES)) {
    const sources = [shape(MEGABYTE / 10), shape(MEGABYTE)];
    report(
      label,
      bestTimes(
        sources.map((source) => () => renderer.render(source, OPTIONS)),
        1,
        2,
      ),
    );
  }

  console.log("A stream read after every 20 characters, 100 kB against 10 kB (10x is linear)");
  const streaming = (source: string) => (): void => {
    const stream = renderer.stream(OPTIONS);
    for (let offset = 0; offset < source.length; offset += 20) {
      stream.push(source.slice(offset, offset + 20));
      stream.parts();
    }
  };
  report(
    "an answer",
    bestTimes(
      [10_000, 100_000].map((length) => streaming(filled(SECTION, length))),
      1,
      2,
    ),
  );
}
