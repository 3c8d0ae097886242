import { expect, it } from "vitest";
import { emojiName, emojiNamed } from "../src/emoji.ts";

it.each([
  ["👍", "+1"],
  ["🤔", "thinking_face"],
  ["❤️", "heart"],
  [":our_logo:", "our_logo"],
])("turns %s into %s and back", (emoji, name) => {
  expect([emojiName(emoji), emojiNamed(name)]).toEqual([name, emoji]);
});

it("takes a skin tone, a missing selector and a bare name", () => {
  expect(["👍🏽", "❤", "eyes"].map(emojiName)).toEqual(["+1", "heart", "eyes"]);
});
