import { takesPublished } from "@sendwell/adapter-kit";
import { markupDialect, plainDialect, SINGLE_MARKERS, textRenderer } from "@sendwell/markdown";
import type {
  DeliveryFailure,
  MessageRenderAdapter,
  RenderedUnit,
  UnitDraft,
} from "sendwell/channel-outbound";
import { TOO_LONG } from "./errors.ts";
import type { Settings } from "./options.ts";

// The limit is unpublished. People measure about 2,000 characters, and fewer in Chinese.
const MAX_TEXT_BYTES = 2000;
const SURE_TEXT_BYTES = 500;
const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** Chat's link, in which `|` and `>` cannot be escaped. */
export function link(label: string, url: string): string {
  return `<${url.replace(/[|>]/g, encodeURIComponent)}|${label.replaceAll(">", "›")}>`;
}

/** Chat's markup and limits. */
export function createRender({ bot, publishMedia }: Settings): MessageRenderAdapter {
  const dialect = markupDialect({
    ...SINGLE_MARKERS,
    link,
    // Typed text must not become a link with a label of its own choosing.
    encode: (text) => text.replace(/<(?=[a-z]+:)/gi, "<\u200b"),
    mentions: /@(?:channel|here)/i,
    bullet: "• ",
  });
  return {
    text: textRenderer({ dialect, limit: { size: MAX_TEXT_BYTES, unit: "bytes" } }),
    media: { takes: takesPublished(publishMedia), maxBytes: MAX_FILE_BYTES },
    buttons: bot && { max: 10, targets: ["direct"] },
    fallback: inShortPieces,
  };
}

/** Cuts a text that this NAS found too long. Its buttons stay at the end. */
function inShortPieces(unit: RenderedUnit, failure: DeliveryFailure): UnitDraft[] | undefined {
  if (!failure.message.startsWith(TOO_LONG)) return undefined;
  const { kind, required, payload } = unit;
  const limit = { size: SURE_TEXT_BYTES, unit: "bytes" } as const;
  const asWritten = { format: "plain", allowMentions: true } as const;
  const pieces = textRenderer({ dialect: plainDialect(), limit }).render(payload.text, asWritten);
  if (pieces.length < 2) return undefined;
  return pieces.map(({ text }, index) => ({
    kind,
    required,
    payload: index === pieces.length - 1 ? { ...payload, text } : { text },
  }));
}
