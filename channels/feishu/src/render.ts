import { withButtonsApart } from "@sendwell/adapter-kit";
import {
  type MessageRenderAdapter,
  SendwellError,
  type TextRenderer,
  type UnitDraft,
} from "sendwell/channel-outbound";
import { cardLines } from "./content.ts";
import { bareText, commentText, type Markup, richText } from "./dialect.ts";
import { mediaType } from "./media.ts";
import type { Settings } from "./options.ts";
import { documentOf } from "./target.ts";

type Unit = UnitDraft<Markup>;

const MAX_FILE_BYTES = 30 * 1024 * 1024;

/** Feishu's limits, by which the core cuts a message into units. */
export function createRender({
  renderMode,
  voiceReplacesText,
}: Pick<Settings, "renderMode" | "voiceReplacesText">): MessageRenderAdapter<Markup> {
  const bare = bareText();
  const comment = commentText();
  return {
    text: renderMode === "raw" ? bare : richText(renderMode === "card"),
    media: { maxBytes: MAX_FILE_BYTES },
    buttons: { max: 10, maxLabelLength: 100 },
    cards: true,
    native: true,
    units(units, { target }) {
      if (documentOf(target)) return units.flatMap((unit) => asComments(unit, comment));
      // Only a card has buttons, and it cannot hold a file.
      const shown = voiceReplacesText ? withoutSpokenText(units) : units;
      return withButtonsApart(shown, ({ payload }) => !payload.media);
    },
    fallback(unit) {
      const { media, markup, native } = unit.payload;
      if (media?.[0] && mediaType(media[0]) !== "file") return asFile(unit);
      if (media || native || !markup || markup.as === "text") {
        return unit.payload.card && renderAgain(unit, bare);
      }
      return renderAgain(unit, bare);
    },
  };
}

function asComments(unit: Unit, renderer: TextRenderer<Markup>): Unit[] {
  const { kind, payload } = unit;
  if ((kind === "text" || kind === "card") && !payload.buttons) return renderAgain(unit, renderer);
  throw new SendwellError("unsupported", "A document comment holds text, and no file or button.");
}

/** The unit's words in another dialect. The first part keeps the quote, and the last the buttons. */
function renderAgain(unit: Unit, renderer: TextRenderer<Markup>): Unit[] {
  const { text, markup, card, buttons, replyToId, allowMentions = false } = unit.payload;
  const format = card || markup?.as === "text" ? "plain" : "markdown";
  const source = card ? [card.title, ...cardLines(card)].join("\n") : text;
  return renderer.render(source, { format, allowMentions }).map((part, index, parts) => ({
    ...unit,
    kind: "text",
    payload: {
      ...part,
      allowMentions,
      replyToId: index === 0 ? replyToId : undefined,
      buttons: index === parts.length - 1 ? buttons : undefined,
    },
  }));
}

function withoutSpokenText(units: Unit[]): Unit[] {
  const voice = units.find(({ kind, payload: { media } }) => {
    return kind === "voice" && media?.[0] && mediaType(media[0]) === "audio";
  });
  const replaces = units.filter(({ kind, payload }) => kind === "text" && !payload.buttons);
  if (!voice || replaces.length === 0) return units;
  const replyToId = voice.payload.replyToId ?? replaces[0]?.payload.replyToId;
  const spoken: Unit = {
    ...voice,
    payload: { ...voice.payload, replyToId, markup: { as: "text", replaces } },
  };
  return units.flatMap((unit) => (unit === voice ? spoken : replaces.includes(unit) ? [] : unit));
}

function asFile(unit: Unit): Unit[] {
  const { markup, media } = unit.payload;
  const files = media?.map((file) => ({ ...file, kind: "file" as const }));
  const payload = { ...unit.payload, markup: undefined, media: files };
  return [...(markup?.replaces ?? []), { ...unit, kind: "media", payload }];
}
