/*! The names are from emojibase-data: MIT License, Copyright (c) Miles Johnson. */
// The build copies in this one table, so that nobody installs the whole data set.
import shortcodes from "emojibase-data/en/shortcodes/iamcal.json" with { type: "json" };

const NAMES: Readonly<Record<string, string | string[]>> = shortcodes;
const IGNORED = /[\u{1f3fb}-\u{1f3ff}]|\ufe0f/gu;

/** The name that workplace chats give an emoji, without its skin tone. A name passes, without its colons. */
export function emojiName(emoji: string): string {
  const bare = emoji.replace(IGNORED, "");
  const found = entries().find(([character]) => character.replace(IGNORED, "") === bare);
  return found?.[1][0] ?? emoji.replace(/^:|:$/g, "");
}

/** The emoji with this name, or `:name:` for a custom one. */
export function emojiNamed(name: string): string {
  const found = entries().find(([, names]) => names.includes(name));
  if (!found) return `:${name}:`;
  // A keyboard types ❤ with the selector that makes it a picture.
  return /^\P{Emoji_Presentation}$/u.test(found[0]) ? `${found[0]}\ufe0f` : found[0];
}

let table: [emoji: string, names: string[]][] | undefined;

function entries(): NonNullable<typeof table> {
  table ??= Object.entries(NAMES).map(([hex, names]) => [
    String.fromCodePoint(...hex.split("-").map((point) => Number.parseInt(point, 16))),
    [names].flat(),
  ]);
  return table;
}
