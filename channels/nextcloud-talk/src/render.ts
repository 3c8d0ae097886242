import { type PublishMedia, takesPublished } from "@sendwell/adapter-kit";
import { markupDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

const MAX_TEXT_LENGTH = 32_000;
// After a letter or a digit, as in a mail address, `@` mentions nobody.
const CROWDS = /(?<![a-z0-9])@(?:"?all|"(?:group|team)\/)/i;

/** Talk renders GitHub Flavored Markdown. A bot cannot upload, so a file is a link. */
export function createRender(publishMedia: PublishMedia | undefined): MessageRenderAdapter {
  return {
    text: textRenderer({
      dialect: markupDialect({ tasks: true, mentions: CROWDS }),
      limit: { size: MAX_TEXT_LENGTH, unit: "codepoints" },
    }),
    media: { takes: takesPublished(publishMedia) },
  };
}
