import { escapePattern } from "@sendwell/adapter-kit";
import { type Dialect, markupDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter, TextOptions, TextRenderer } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

const MAX_LENGTH = 16_383;
const CROWDS = ["all", "channel", "here"];

/** Leaves room to disarm any mention, since only the send learns which ones name a group. */
export function createTextRenderer(): TextRenderer {
  return textRenderer({
    dialect: dialectWithout([]),
    limit: { size: MAX_LENGTH, unit: "codepoints" },
    measure: ({ text }) => [...text].length + (text.match(/@(?!\u200b)/g)?.length ?? 0),
  });
}

/** Writes a text in one piece. Unless mentions are allowed, it pings no crowd and none of `groups`. */
export function rewrite(source: string, options: TextOptions, groups: string[]): string {
  const limit = { size: Number.MAX_SAFE_INTEGER, unit: "utf16" } as const;
  const [part] = textRenderer({ dialect: dialectWithout(groups), limit }).render(source, options);
  return part?.text ?? "";
}

/** Mattermost reads GitHub's Markdown, and looks for no mentions in code. */
function dialectWithout(groups: string[]): Dialect<never> {
  const names = [...CROWDS, ...groups].map(escapePattern);
  // `@allison` is a person.
  const mentions = new RegExp(`@(?:${names.join("|")})(?![a-z0-9])`, "i");
  return markupDialect({ tasks: true, mentions, mentionsInCode: false });
}

/** Mattermost's limits, by which the core cuts a message into units. */
export function createRender({ clickUrl }: Settings): MessageRenderAdapter {
  const text = createTextRenderer();
  return {
    text,
    media: { caption: text, albumSize: 5 },
    buttons: clickUrl ? { max: 25 } : undefined,
    cards: true,
    native: true,
  };
}
