import { withButtonsApart } from "@sendwell/adapter-kit";
import { type Dialect, markupDialect, SINGLE_MARKERS, textRenderer } from "@sendwell/markdown";
import {
  cardAsText,
  type MessageRenderAdapter,
  type TextLimit,
  type TextRenderer,
  type UnitDraft,
  type UnitPayload,
} from "sendwell/channel-outbound";

/** Only on a preview: the same text as Markdown, which is what Slack's streams take. */
export type Markup = string;

// Slack does not say what it counts. Past this, an edit is refused and a post is split in two.
const MESSAGE_LIMIT: TextLimit = { size: 4000, unit: "bytes" };
const SECTION_LIMIT: TextLimit = { size: 3000, unit: "bytes" };
const MASS_MENTION = /<![a-z]+(?:[\^|][^<>\n]*)?>|@(?:channel|here|everyone)/i;
// A reference to a person or a channel stays live.
const CONTROL_CHARACTER = /<[@#][A-Z][A-Z0-9]+>|[&<>]/g;
const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Slack's limits, by which the core cuts a message into units. */
export function createRender(): MessageRenderAdapter<Markup> {
  const dialect = mrkdwn();
  const text = textRenderer<Markup>({ dialect, limit: MESSAGE_LIMIT });
  const previews = textRenderer({ dialect: withMarkdown(dialect), limit: MESSAGE_LIMIT });
  return {
    text: { ...text, stream: (options) => previews.stream(options) },
    media: { caption: text, albumSize: 10 },
    buttons: { max: 25, maxLabelLength: 75, text: textRenderer({ dialect, limit: SECTION_LIMIT }) },
    cards: true,
    native: true,
    // A file's message takes no buttons.
    units: (units) => withButtonsApart(units, ({ payload }) => !payload.media),
    fallback: (unit) => cardFallback(unit, text),
  };
}

/** Keeps text from being read as a link or a mention. */
export function encode(text: string): string {
  return text.replace(CONTROL_CHARACTER, (match) => ENTITIES[match] ?? match);
}

function mrkdwn(): Dialect<never> {
  return markupDialect({
    ...SINGLE_MARKERS,
    bullet: "• ",
    link: (label, url) => `<${url.replaceAll("|", "%7C")}|${label}>`,
    encode,
    mentions: MASS_MENTION,
  });
}

function withMarkdown(dialect: Dialect<never>): Dialect<Markup> {
  const markdown = markupDialect({ mentions: MASS_MENTION });
  return {
    ...dialect,
    render: (blocks, options) => ({
      text: dialect.render(blocks, options).text,
      markup: markdown.render(blocks, options).text,
    }),
  };
}

/** For a card that is too large for its blocks, or whose image Slack could not fetch. */
function cardFallback(
  { payload: { card, buttons }, required }: UnitDraft<Markup>,
  renderer: TextRenderer<Markup>,
): UnitDraft<Markup>[] | undefined {
  if (!card) return undefined;
  const parts: UnitPayload<Markup>[] = renderer.render(cardAsText(card), {
    format: "plain",
    allowMentions: false,
  });
  if (buttons) parts.push({ text: "", buttons });
  return parts.map((payload) => ({ kind: "text", payload, required }));
}
