import type { TextPart } from "@sendwell/core";
import { expect, test } from "vitest";
import { htmlDialect, plainDialect, textRenderer } from "../src/index.ts";
import { cases, MARKDOWN, rendererFor, texts } from "./dialects.ts";

test("letters and then emoji are divided between characters", () => {
  const source = "a".repeat(4095) + "😀".repeat(3000);
  const parts = texts("ranges", source);
  expect(parts.map((part) => part.length)).toEqual([4095, 4096, 1904]);
  expect(parts.join("")).toBe(source);
});

test("a grapheme stays whole unless it is bigger than a part", () => {
  expect(texts("plain", "👩‍💻".repeat(3), 12)).toEqual(["👩‍💻👩‍💻", "👩‍💻"]);
  expect(texts("plain", "🇯🇵".repeat(3), 10)).toEqual(["🇯🇵🇯🇵", "🇯🇵"]);
  expect(texts("plain", "👩‍💻", 3)).toEqual(["👩‍", "💻"]);
});

test("a long code block reopens its fence and rejoins exactly", () => {
  const lines = Array.from({ length: 900 }, (_, n) =>
    n % 4 ? `${" ".repeat(n % 7)}f(${n}); ` : "",
  );
  const code = lines.join("\n");
  for (const size of [40, 61, 2000]) {
    const parts = texts("markdown", `\`\`\`ts\n${code}\n\`\`\``, size);
    for (const part of parts) expect(part).toMatch(/^```ts\n.*\n```$/s);
    expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(size);
    expect(parts.map((part) => part.slice(6, -4)).join("\n")).toBe(code);
  }
});

test("a line of code longer than a part keeps every space", () => {
  const code = "a  = b;   ".repeat(50);
  const parts = texts("markdown", `\`\`\`\n${code}\n\`\`\``, 50);
  expect(parts.map((part) => part.slice(4, -4)).join("")).toBe(code);
});

test.each([
  [
    "blocks",
    "One two three four.\n\nFive. Six seven.",
    ["One two three four.", "Five. Six seven."],
  ],
  ["sentences", "One two three four. Five six seven.", ["One two three four.", "Five six seven."]],
  ["spans", "**one two three four five six**", ["**one two three four**", "**five six**"]],
  ["quotes", "> one two three four five six", ["> one two three four five", "> six"]],
  ["numbering", "1. one one\n1. two two\n1. three", ["1. one one\n2. two two", "3. three"]],
  ["headings", "One two three four.\n# A\nFive six", ["One two three four.", "# A\n\nFive six"]],
  ["links", "One two [a b](https://a.bc) c", ["One two", "[a b](https://a.bc) c"]],
])("a cut respects %s", (_, source, expected) => {
  expect(texts("markdown", source, 25)).toEqual(expected);
});

test("a link too big for any part arrives as text", () => {
  const url = `https://a.b/${"c".repeat(200)}`;
  expect(texts("markdown", `[label](${url})`, 50).join("")).toContain(url);
});

test("a link whose label fills a part keeps its URL in one piece", () => {
  expect(texts("markdown", "[one two three](https://a.b/cdefgh)", 24)).toEqual([
    "one two three",
    "(https://a.b/cdefgh)",
  ]);
});

test("a URL that travels beside the text takes no room", () => {
  const source = `[a](https://a.b/${"c".repeat(200)}) `.repeat(10);
  expect(rendererFor("ranges", 50).render(source, MARKDOWN)).toHaveLength(1);
});

test("a table repeats its header in each part", () => {
  const parts = texts("markdown", `|a|b|\n|-|-|\n${"|1|2|\n".repeat(30)}`, 100);
  expect(parts.length).toBeGreaterThan(2);
  for (const part of parts)
    expect(part).toMatch(/^\| a \| b \|\n\| --- \| --- \|(\n\| 1 \| 2 \|)+$/);
});

test.each(cases)("%s delivers a wide table with empty cells", (_, { dialect, visibleText }) => {
  const row = (name: string, gap: number) =>
    `|${Array.from({ length: 20 }, (_, n) => ((n + 1) % gap ? `${name}${n}x` : "")).join("|")}|`;
  const source = [row("h", 99), `|${"-|".repeat(20)}`, row("a", 2), row("b", 3)].join("\n");
  for (const size of [100, 4000]) {
    const parts = textRenderer({ dialect, limit: { size, unit: "utf16" } }).render(
      source,
      MARKDOWN,
    );
    for (const cell of source.match(/\w+/g) ?? [])
      expect(parts.map(visibleText).join("")).toContain(cell);
  }
});

test("formatted CJK fits an event that is counted in bytes and carries it twice", () => {
  const measure = (part: TextPart) => Buffer.byteLength(JSON.stringify({ ...part, edit: part }));
  const renderer = textRenderer({
    dialect: htmlDialect(),
    limit: { size: 60_000, unit: "bytes" },
    measure,
  });
  const parts = renderer.render("**漢字漢字**漢字漢字漢。".repeat(3000), MARKDOWN);
  for (const part of parts) expect(measure(part)).toBeLessThanOrEqual(60_000);
  for (const part of parts.slice(0, -1)) expect(measure(part)).toBeGreaterThan(59_000);
  expect(parts.map((part) => part.text).join("")).toBe("漢字漢字漢字漢字漢。".repeat(3000));
});

test("impossible limits are named", () => {
  const dialect = plainDialect();
  expect(() => textRenderer({ dialect, limit: { size: 0, unit: "utf16" } })).toThrow(/limit.size/);
  const tiny = textRenderer({ dialect, limit: { size: 2, unit: "bytes" } });
  expect(() => tiny.render("😀", MARKDOWN)).toThrow(/no room/);
});
