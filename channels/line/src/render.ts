import { takesPublished, withButtonsApart } from "@sendwell/adapter-kit";
import { plainDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

const MAX_TEXT_LENGTH = 5000;

/** LINE's limits, by which the core cuts a message into units. */
export function createRender({
  publishMedia,
}: Pick<Settings, "publishMedia">): MessageRenderAdapter {
  return {
    text: textRenderer({
      dialect: plainDialect(),
      limit: { size: MAX_TEXT_LENGTH, unit: "utf16" },
    }),
    media: { takes: takesPublished(publishMedia) },
    buttons: { max: 10, maxLabelLength: 40 },
    cards: true,
    native: true,
    // Buttons make a Flex message of their text, and that cannot quote.
    units: (units) =>
      withButtonsApart(
        units,
        ({ kind, payload }) => kind === "card" || (kind === "text" && !payload.replyToId),
      ),
  };
}
