import { markupDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter, TextRenderer } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

// `@allison` is a person.
const MASS_MENTION = /@(?:all|channel|here)(?![a-z0-9])/i;

/** Mattermost reads GitHub's Markdown, and looks for no mentions in code. */
export function createTextRenderer(): TextRenderer {
  return textRenderer({
    dialect: markupDialect({ tasks: true, mentions: MASS_MENTION, mentionsInCode: false }),
    limit: { size: 16_383, unit: "codepoints" },
  });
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
