import { type PublishMedia, takesPublished } from "@sendwell/adapter-kit";
import { markupDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

const MAX_TEXT_LENGTH = 32_000;
// After a letter or a digit, as in a mail address, `@` mentions nobody.
const CROWDS = /(?<![a-z0-9])@(?:"?all(?![a-z0-9])|"(?:federated_)?(?:group|team)\/)/i;

/** A file's address as a message. Talk looks for mentions inside links too. */
export function linkTo(url: string): string {
  return url.replace(/(?<=[-@.'])@(?=all)/gi, "%40");
}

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
