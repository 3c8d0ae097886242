import { type Block, type Dialect, markupDialect, textRenderer } from "@sendwell/markdown";
import {
  type Card,
  cardAsText,
  type DeliveryFailure,
  type MessageRenderAdapter,
  type Poll,
  type TextRenderer,
  type UnitDraft,
} from "sendwell/channel-outbound";

const MAX_TEXT_LENGTH = 2000;
const DEEPEST_HEADING = 3;
const ALBUM_SIZE = 10;
// A whole album must fit one request, and the upload limit of a server without boosts.
const MAX_ALBUM_FILE_BYTES = 1024 * 1024;
const PLAIN = { format: "plain", allowMentions: false } as const;

/** Discord's limits, by which the core cuts a message into units. */
export function createRender(maxFileBytes: number): MessageRenderAdapter<never> {
  const dialect = discordDialect();
  const text = textRenderer({ dialect, limit: { size: MAX_TEXT_LENGTH, unit: "utf16" } });
  const literal = (typed: string): string =>
    dialect.render([{ type: "paragraph", children: [{ type: "text", text: typed }] }], PLAIN).text;
  return {
    text,
    media: {
      maxBytes: maxFileBytes,
      caption: text,
      albumSize: ALBUM_SIZE,
      albumGroup: ({ size = 0 }) => (size <= MAX_ALBUM_FILE_BYTES ? "small" : undefined),
    },
    buttons: { max: 25, maxLabelLength: 80 },
    cards: true,
    native: true,
    fitsPoll,
    units: (units) => units.flatMap((unit) => withFittingCard(unit, literal, text)),
    fallback,
  };
}

// Mentions stay as typed, because `allowed_mentions` decides who is pinged.
function discordDialect(): Dialect<never> {
  const markup = markupDialect({ codeBlock: "fixed", tables: false, rule: "———" });
  const shallow = (block: Block): Block =>
    block.type === "heading" && block.level > DEEPEST_HEADING
      ? { ...block, level: DEEPEST_HEADING }
      : block;
  return { ...markup, render: (blocks, options) => markup.render(blocks.map(shallow), options) };
}

function fitsPoll({ question, options }: Poll): boolean {
  return (
    question.length <= 300 && options.length <= 10 && options.every(({ length }) => length <= 55)
  );
}

/** A card's text is escaped, since an embed reads Markdown. One that then overflows becomes text. */
function withFittingCard(
  unit: UnitDraft<never>,
  literal: (typed: string) => string,
  renderer: TextRenderer<never>,
): UnitDraft<never>[] {
  const { card, buttons, replyToId, ...rest } = unit.payload;
  if (!card) return [unit];
  const { title, text, fields = [], imageUrl } = card;
  const escaped = {
    title: literal(title),
    text: text && literal(text),
    fields: fields.map(({ name, value }) => ({ name: literal(name), value: literal(value) })),
    imageUrl,
  };
  if (fitsEmbed(escaped)) return [{ ...unit, payload: { ...unit.payload, card: escaped } }];

  return renderer.render(cardAsText(card), PLAIN).map((part, index, { length }) => ({
    ...unit,
    kind: "text",
    payload: {
      ...rest,
      ...part,
      replyToId: index === 0 ? replyToId : undefined,
      buttons: index === length - 1 ? buttons : undefined,
    },
  }));
}

function fitsEmbed({ title, text = "", fields = [] }: Card): boolean {
  const whole = [title, text, ...fields.flatMap(({ name, value }) => [name, value])].join("");
  return (
    whole.length <= 6000 &&
    title.length <= 256 &&
    text.length <= 4096 &&
    fields.length <= 25 &&
    fields.every(({ name, value }) => name.length <= 256 && value.length <= 1024)
  );
}

/** Some messages, such as the system's own, cannot be replied to. */
function fallback(
  unit: UnitDraft<never>,
  failure: DeliveryFailure,
): UnitDraft<never>[] | undefined {
  if (!unit.payload.replyToId || !failure.message.includes("message_reference")) return undefined;
  return [{ ...unit, payload: { ...unit.payload, replyToId: undefined } }];
}
