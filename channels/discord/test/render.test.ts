import { checkTextRenderer } from "@sendwell/markdown/testing";
import { expect, it } from "vitest";
import { createRender } from "../src/render.ts";
import { readContent, shownText } from "./fake/content.ts";

const { text: renderer } = createRender(1);
const render = (source) =>
  renderer.render(source, { format: "markdown", allowMentions: false }).map(({ text }) => text);

it("makes any text fit, be accepted and arrive whole", () =>
  checkTextRenderer(renderer, {
    visibleText: ({ text }) => shownText(text),
    wellFormed: ({ text }) => readContent({ content: text }, undefined),
  }));

it.for([
  ["__bold__, which Discord would underline", "__a__", "**a**"],
  ["a heading deeper than Discord's", "##### a", "### a"],
  ["what would be a spoiler", "a || b || c", "a \\|\\| b \\|\\| c"],
  ["what would be small print", "-# a", "\\-# a"],
  ["a table", "| a | b |\n|---|---|\n| 1 | 2 |", "**a** | **b**\n1 | 2"],
  ["mentions and custom emoji", "<@1> <#2> <:a_b:3>", "<@1> <#2> <:a_b:3>"],
])("writes %s", ([, source, written]) => {
  expect(render(source)).toEqual([written]);
});
