import { expect, test, vi } from "vitest";
import { plainDialect, textRenderer } from "../src/index.ts";
import { parser } from "../src/parse/parser.ts";
import { MARKDOWN, PLAIN, rendererFor } from "./dialects.ts";

function shown(source: string) {
  const stream = rendererFor("markdown").stream(MARKDOWN);
  for (const unit of source.split("")) {
    stream.push(unit);
    stream.parts();
  }
  return stream
    .parts()
    .map((part) => part.text)
    .join("|");
}

test.each([
  ["a **b", "a **b**"],
  ["a **b*", "a **b**"],
  ["a **", "a"],
  ["a **b _c ", "a **b *c***"],
  ["a ~~b", "a ~~b~~"],
  ["a `b *c", "a `b *c`"],
  ["a `b`", "a `b`"],
  ["a [b", "a b"],
  ["a [b](https://exa", "a b"],
  ["```js\nb\n``", "```js\nb\n```"],
  ["a\n\n```j", "a"],
  ["a\n-", "a"],
  ["a\n\n| b | c |\n|--", "a"],
  ["| b |\n|---|\n| **c", "| b |\n| --- |\n| **c** |"],
  ["2 * 3 and a_b", "2 * 3 and a_b"],
  ["a\ud83d", "a"],
  ["\ufeffa\r\nb😀", "a\nb😀"],
  ["1. a\n\n1. b\n\n1. c", "1. a\n2. b\n3. c"],
])("half-written %j shows as %j", (source, expected) => {
  expect(shown(source)).toBe(expected);
});

test("plain format streams as typed", () => {
  const stream = rendererFor("plain").stream(PLAIN);
  stream.push("a **b");
  expect(stream.parts()).toEqual([{ text: "a **b" }]);
});

test.each([
  ["paragraphs", "", "Some **bold** words here.\n\n"],
  ["one code block", "```\n", "const value = compute();\n"],
  ["one list", "", "- an item with **bold** words\n"],
  ["one paragraph", "", "Some **bold** words here. "],
])("full parts of %s are not written again", (_, start, piece) => {
  const dialect = plainDialect();
  const render = vi.spyOn(dialect, "render");
  const renderer = textRenderer({ dialect, limit: { size: 200, unit: "utf16" } });
  const stream = renderer.stream(MARKDOWN);
  stream.push(start + piece.repeat(500));
  const [first] = stream.parts();
  render.mockClear();
  stream.push(piece);
  expect(stream.parts()[0]).toBe(first);
  expect(render.mock.calls.length).toBeLessThan(12);
  expect(stream.parts()).toEqual(renderer.render(start + piece.repeat(501), MARKDOWN));
});

test("settled blocks are not parsed again, and text without markup is not parsed at all", () => {
  const stream = rendererFor("plain").stream(MARKDOWN);
  stream.push("Some **bold** words.\n\n".repeat(500));
  stream.parts();
  const blocks = vi.spyOn(parser().block, "parse");
  const inlines = vi.spyOn(parser().inline, "parse");
  rendererFor("markdown").render("You said: hello, world!", MARKDOWN);
  expect(blocks.mock.calls.length + inlines.mock.calls.length).toBe(0);
  stream.push("More");
  stream.parts();
  expect(blocks.mock.calls.map(([source]) => source)).toEqual(["Some **bold** words.\n\nMore"]);
  vi.restoreAllMocks();
});

test.each([
  [/@(?:everyone|here)/i, "Hi @Everyone and @even you"],
  [/<![a-z]+(?:[\^|][^<>\n]*)?>/, "Hi <!subteam^S1|the team> and <!x y"],
  [/\B@all\b/, "Hi @allison and @all of you"],
  [/(?<sign>[@＠])\p{L}{3,4}\u0021/u, "Hi ＠tous! and @tout le monde"],
])("a mention of %s never changes what a stream has shown", (mentions, source) => {
  const limit = { size: 200, unit: "utf16" } as const;
  const renderer = textRenderer({ dialect: plainDialect({ mentions }), limit });
  const [whole] = renderer.render(source, PLAIN);
  const stream = renderer.stream(PLAIN);
  expect(whole.text).toContain("\u200b");
  for (const letter of source) {
    stream.push(letter);
    const [{ text }] = stream.parts();
    expect(text).toBe(whole.text.slice(0, text.length));
  }
  expect(stream.parts()).toEqual([whole]);
});

test.each([
  ["Hi @ev", false, "Hi"],
  ["Hi @bo", false, "Hi @bo"],
  ["Hi @ev", true, "Hi @ev"],
])("%j with allowMentions %s shows as %j", (source, allowMentions, text) => {
  const dialect = plainDialect({ mentions: /@everyone/ });
  const renderer = textRenderer({ dialect, limit: { size: 200, unit: "utf16" } });
  const stream = renderer.stream({ ...MARKDOWN, allowMentions });
  stream.push(source);
  expect(stream.parts()).toEqual([{ text }]);
});
