import { type PublishMedia, takesPublished } from "@sendwell/adapter-kit";
import { markupDialect, SINGLE_MARKERS, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

// Of the 32,000 for a whole message. The rest is for its buttons, thread and quote.
const MAX_TEXT_BYTES = 26_000;
// Chat has no escape, so only a zero-width space keeps a typed `<url|label>` from hiding its URL.
const TYPED_LINK = /<(?=[^\s<>|]+\|)/g;

/** Google Chat's markup and limits, by which the core cuts a message into units. */
export function createRender(publishMedia: PublishMedia | undefined): MessageRenderAdapter {
  const dialect = markupDialect({
    ...SINGLE_MARKERS,
    code: "`",
    link: (label, url) => (/[<>|]/.test(label + url) ? `${label} (${url})` : `<${url}|${label}>`),
    encode: (text) => text.replace(TYPED_LINK, "<\u200b"),
    mentions: /<users\/all>/,
  });
  return {
    text: textRenderer({
      dialect,
      limit: { size: MAX_TEXT_BYTES, unit: "bytes" },
      measure: ({ text }) => Buffer.byteLength(JSON.stringify(text)),
    }),
    media: { takes: takesPublished(publishMedia) },
    buttons: { max: 10, maxLabelLength: 100 },
    cards: true,
    native: true,
  };
}
