import { checkTextRenderer } from "@sendwell/markdown/testing";
import { describe, expect, it } from "vitest";
import { createRender } from "../src/render.ts";
import { readCaption, readRich, readText } from "./fake/content.ts";

const MARKDOWN = { format: "markdown", allowMentions: false } as const;
const render = (source, richTables = false) =>
  createRender(richTables).text.render(source, MARKDOWN);
const accepted = ({ text, markup }) => readText({ text, entities: markup.entities });

describe("any text fits, is accepted and arrives whole", () => {
  it("as a message", () =>
    checkTextRenderer(createRender(false).text, {
      visibleText: (part) => part.text,
      wellFormed: accepted,
    }));

  it("as a caption", () =>
    checkTextRenderer(createRender(false).media.caption, {
      visibleText: (part) => part.text,
      wellFormed: ({ text, markup }) =>
        readCaption({ caption: text, caption_entities: markup.entities }),
    }));

  it("with rich tables", () =>
    checkTextRenderer(createRender(true).text, {
      visibleText: ({ text, markup: { html } }) =>
        html ? readRich({ rich_message: { html } }).text : text,
      wellFormed: accepted,
    }));
});

it("gives each style its entity, counted in UTF-16 units", () => {
  const [part] = render("😀 **a** *b* ~~c~~ `d` [e](https://example.com)\n\n> f\n\n```js\ng\n```");
  expect(part.text).toBe("😀 a b c d e\n\nf\n\ng");
  expect(part.markup.entities).toEqual([
    { type: "bold", offset: 3, length: 1 },
    { type: "italic", offset: 5, length: 1 },
    { type: "strikethrough", offset: 7, length: 1 },
    { type: "code", offset: 9, length: 1 },
    { type: "text_link", offset: 11, length: 1, url: "https://example.com" },
    { type: "blockquote", offset: 14, length: 1 },
    { type: "pre", offset: 17, length: 1, language: "js" },
  ]);
});

it("spells out a link that Telegram would refuse, and keeps the other formatting", () => {
  const [part] = render("- **[app](http://localhost:3000/a.b)** at <http://intranet>");
  expect(part.text).toBe("• app (http://localhost:3000/a.b) at http://intranet");
  expect(part.markup.entities).toEqual([{ type: "bold", offset: 2, length: 31 }]);
});

it("splits before the hundred entities that Telegram keeps", () => {
  const parts = render("[a](https://example.com) ".repeat(250));
  const counts = parts.map(({ markup }) => markup.entities.length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(100);
  expect(counts.reduce((sum, count) => sum + count)).toBe(250);
});

it.each([
  ["link", `[a](http://localhost/${"x".repeat(9000)})`],
  ["bare URL", `<http://localhost/${"x".repeat(9000)}>`],
])("splits a %s that is longer than a message", (_name, source) => {
  const parts = render(source);
  for (const part of parts) accepted(part);
  expect(parts.map(({ text }) => text).join("")).toContain("x".repeat(9000));
});
