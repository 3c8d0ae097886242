import { textRenderer } from "@sendwell/markdown";
import type {
  DeliveryFailure,
  MessageRenderAdapter,
  Poll,
  StoredMedia,
  TextRenderer,
  UnitDraft,
} from "sendwell/channel-outbound";
import { type Markup, telegramDialect } from "./dialect.ts";

const MAX_TEXT_LENGTH = 4096;
const MAX_CAPTION_LENGTH = 1024;
// Telegram drops the entities after these without a word, and their links with them.
const MAX_ENTITIES = 100;
const MAX_PHOTO_BYTES = 10 * 1024 * 1024;
const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** Telegram's limits, by which the core cuts a message into units. */
export function createRender(richTables: boolean): MessageRenderAdapter<Markup> {
  return {
    text: renderer(MAX_TEXT_LENGTH, richTables),
    media: {
      maxBytes: MAX_FILE_BYTES,
      caption: renderer(MAX_CAPTION_LENGTH, false),
      albumSize: 10,
      albumGroup,
    },
    buttons: { max: 100 },
    fitsPoll,
    fallback,
  };
}

/** How Telegram shows a file. An image that cannot be a photo goes as a document. */
export function mediaType(media: StoredMedia): "photo" | "video" | "audio" | "voice" | "document" {
  const { kind, mimeType, size = 0 } = media;
  if (kind !== "image") return kind === "file" ? "document" : kind;
  return /^image\/(jpeg|png|webp)$/.test(mimeType) && size <= MAX_PHOTO_BYTES
    ? "photo"
    : "document";
}

function renderer(size: number, richTables: boolean): TextRenderer<Markup> {
  return textRenderer({
    dialect: telegramDialect(richTables),
    limit: { size, unit: "utf16" },
    fits: ({ markup }) => (markup?.entities.length ?? 0) <= MAX_ENTITIES,
  });
}

function albumGroup(media: StoredMedia): string | undefined {
  const type = mediaType(media);
  if (type === "voice") return undefined;
  return type === "video" ? "photo" : type;
}

function fitsPoll({ question, options }: Poll): boolean {
  return (
    question.length <= 300 && options.length <= 12 && options.every(({ length }) => length <= 100)
  );
}

/** The same content without whatever Telegram may have objected to. */
function fallback(
  unit: UnitDraft<Markup>,
  failure: DeliveryFailure,
): UnitDraft<Markup>[] | undefined {
  const { payload } = unit;
  const { markup, media, quote } = payload;
  const simpler = (change: Partial<typeof payload>): UnitDraft<Markup> => ({
    ...unit,
    payload: { ...payload, ...change },
  });

  if (quote && /quote/i.test(failure.message)) return [simpler({ quote: undefined })];
  if (markup?.html) return [simpler({ markup: { entities: markup.entities } })];
  if (markup && /entit(y|ies)/i.test(failure.message)) {
    return [simpler({ markup: undefined }), ...linkTargets(unit)];
  }
  if (media?.some((file) => mediaType(file) !== "document")) {
    return [simpler({ media: media.map((file) => ({ ...file, kind: "file" })) })];
  }
  return undefined;
}

/** Where a unit's links led, as text, since its labels no longer say. */
function linkTargets({ payload, required }: UnitDraft<Markup>): UnitDraft<Markup>[] {
  const urls = payload.markup?.entities.flatMap((entity) => ("url" in entity ? entity.url : []));
  return renderer(MAX_TEXT_LENGTH, false)
    .render(urls?.join("\n") ?? "", { format: "plain", allowMentions: false })
    .map(({ text }) => ({ kind: "text", required, payload: { text, silent: payload.silent } }));
}
