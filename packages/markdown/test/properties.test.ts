import type { TextPart, TextRenderer } from "@sendwell/core";
import { describe, expect, test } from "vitest";
import { type Block, type Dialect, plainDialect, textRenderer } from "../src/index.ts";
import { checkTextRenderer } from "../src/testing.ts";
import { cases, dialects } from "./dialects.ts";

const mentions = ["@everyone", "<!channel>", "<@&123>"];
const limits = [
  { size: 120, unit: "utf16" },
  { size: 300, unit: "bytes" },
  { size: 1000, unit: "codepoints" },
] as const;

describe.each(cases)("the %s dialect", (_, { dialect, ...checks }) => {
  test.each(limits)("keeps its promises within $size $unit", async (limit) => {
    await checkTextRenderer(textRenderer({ dialect, limit }), {
      ...checks,
      mentions,
      seed: limit.size,
    });
  });
});

test("one line to a part leaves no line break in any part", async () => {
  const { dialect, visibleText } = dialects.controlCodes;
  const renderer = textRenderer({ dialect, limit: { size: 350, unit: "bytes" }, maxLines: 1 });
  await checkTextRenderer(renderer, {
    visibleText,
    wellFormed: (part) => !/[\r\n]/.test(part.text),
  });
});

test("a cap on spans and a rule of the platform's own hold together", async () => {
  const { dialect, visibleText } = dialects.ranges;
  const fits = (part: TextPart) => Buffer.byteLength(part.text) <= 400;
  const renderer = textRenderer({
    dialect,
    limit: { size: 500, unit: "utf16" },
    maxSpans: 3,
    fits,
  });
  await checkTextRenderer(renderer, {
    visibleText,
    wellFormed: (part) => fits(part) && (part.markup?.length ?? 0) <= 3,
  });
});

test("a tree dialect gets only the nodes that it declares, within a limit on its JSON", async () => {
  const dialect: Dialect<readonly Block[]> = {
    mentions: /@everyone/,
    render: (blocks, options) => ({ ...plainDialect().render(blocks, options), markup: blocks }),
  };
  const measure = (part: TextPart) => JSON.stringify(part.markup).length;
  await checkTextRenderer(textRenderer({ dialect, limit: { size: 900, unit: "utf16" }, measure }), {
    visibleText: (part) => part.text,
    wellFormed: (part) =>
      measure(part) <= 900 && !/"(link|heading|table)"/.test(JSON.stringify(part)),
    mentions: ["@everyone"],
  });
});

describe("the checker rejects a renderer that", () => {
  const sound: TextRenderer = textRenderer({
    dialect: plainDialect(),
    limit: { size: 80, unit: "utf16" },
  });
  const visibleText = (part: TextPart) => part.text;

  test.each<[string, (parts: TextPart[]) => TextPart[], RegExp]>([
    ["cuts long text", (parts) => parts.slice(0, 1), /lost/],
    ["repeats a part", (parts) => [...parts, ...parts], /repeated/],
    [
      "overfills",
      (parts) => parts.map((part) => ({ text: part.text.padEnd(81) })),
      /over the limit/,
    ],
    ["sends a blank part", (parts) => [...parts, { text: " " }], /blank/],
    ["pings", (parts) => parts, /@everyone would ping/],
  ])("%s", async (_, spoil, problem) => {
    const broken: TextRenderer = {
      ...sound,
      render: (source, options) => spoil(sound.render(source, options)),
    };
    await expect(checkTextRenderer(broken, { visibleText, mentions, runs: 10 })).rejects.toThrow(
      problem,
    );
  });
});
