import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { textRenderer } from "../src/index.ts";
import { cases, decode, MARKDOWN, PLAIN, reader, rendererFor, texts } from "./dialects.ts";

const require = createRequire(import.meta.url);
const spec: { markdown: string }[] = require("commonmark-spec").tests;
const examples = spec.map((example) => example.markdown.replaceAll("→", "\t"));
const readmes = [
  "../node_modules/markdown-it",
  "../node_modules/commonmark-spec",
  "../node_modules/fast-check",
  "../../../node_modules/@biomejs/biome",
  "../../../node_modules/@changesets/cli",
].map((folder) => readFileSync(new URL(`${folder}/README.md`, import.meta.url), "utf8"));
const specText = readFileSync(require.resolve("commonmark-spec/spec.txt"), "utf8").slice(0, 40_000);
const reference = MarkdownIt();

/** The letters and digits that a standard renderer shows, and that `actual` has too few of. */
function missing(source: string, actual: string) {
  const shown = decode(reference.render(source).replace(/<[^>]*>/g, ""));
  const counts = new Map<string, number>();
  for (const letter of actual) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return (shown.match(/[\p{L}\p{N}]/gu) ?? []).filter((letter) => {
    counts.set(letter, (counts.get(letter) ?? 0) - 1);
    return (counts.get(letter) ?? 0) < 0;
  });
}

describe.each(cases)("the %s dialect", (_, { dialect, visibleText, wellFormed }) => {
  function check(source: string, size: number) {
    const parts = textRenderer({ dialect, limit: { size, unit: "bytes" } }).render(
      source,
      MARKDOWN,
    );
    for (const part of parts) {
      expect(Buffer.byteLength(part.text), source).toBeLessThanOrEqual(size);
      expect(wellFormed?.(part), part.text).not.toBe(false);
    }
    expect(missing(source, parts.map(visibleText).join("")), source).toEqual([]);
  }

  test.each([16, 2000])("loses no text of any CommonMark example in parts of %i", (size) => {
    expect(examples.length).toBeGreaterThan(600);
    for (const example of examples) check(example, size);
  });

  test("loses no text of long documents", () => {
    for (const source of [...readmes, specText]) check(source, 700);
  });
});

test("plain format shows every CommonMark example as typed", () => {
  const squeeze = (text: string) => text.replace(/\s+/g, "");
  for (const example of examples) {
    expect(rendererFor("ranges").render(example, PLAIN)).toEqual([{ text: example, markup: [] }]);
    const html = reader.render(rendererFor("markdown").render(example, PLAIN)[0]?.text ?? "");
    expect(squeeze(decode(html.replace(/<\/?p>|<br>/g, ""))), example).toBe(squeeze(example));
  }
});

test("the parts of a long document are well filled", () => {
  const parts = texts("markdown", specText, 2000).slice(0, -1);
  expect(parts.join("").length / parts.length).toBeGreaterThan(1700);
});

test("a streamed document keeps its full parts and ends as the whole text does", () => {
  // Definitions are left out: a stream cannot know one that comes later.
  const source = `${specText.replace(/^\[.*\]:.*$/gm, "")}\n\n`;
  const renderer = rendererFor("markdown", 2000);
  const whole = renderer.render(source, MARKDOWN);
  const stream = renderer.stream(MARKDOWN);
  for (let offset = 0; offset < source.length; offset += 37) {
    stream.push(source.slice(offset, offset + 37));
    const full = stream.parts().slice(0, -1);
    expect(full).toEqual(whole.slice(0, full.length));
  }
  expect(stream.parts()).toEqual(whole);
});
