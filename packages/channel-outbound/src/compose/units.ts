import {
  type Button,
  type ChannelMessageAdapter,
  type MediaRules,
  type MessageTarget,
  type RenderedButton,
  SendwellError,
  type StoredMedia,
  type TextOptions,
  type TextPart,
  type TextRenderer,
  type UnitDraft,
  type UnitKind,
  type UnitPayload,
} from "@sendwell/core";
import { buttonsAsText, cardAsText, pollAsText } from "./as-text.ts";
import { type CheckedPayload, invalidMessage } from "./payloads.ts";
import { isOfferedIn, requireCapability } from "./target.ts";

// Plain text without these reads the same as Markdown, so it can share a message with some.
const MARKUP_CHARACTERS = /[*_`~[\]<>\\|#&]|^\s*[-+=]/m;

/** Registers buttons, and says whether they are to be chosen by typing. */
export type IssueButtons = (buttons: Button[], typed: boolean) => RenderedButton[];

/** Text in parts that fit. A channel with no renderer takes it whole. */
export function renderText(
  renderer: TextRenderer | undefined,
  text: string,
  options: TextOptions,
): TextPart[] {
  if (text.trim() === "") return [];
  return renderer ? renderer.render(text, options) : [{ text }];
}

export function textOptions(
  payload: Pick<CheckedPayload, "format" | "allowMentions">,
): TextOptions {
  return { format: payload.format ?? "markdown", allowMentions: payload.allowMentions ?? false };
}

export function draft(kind: UnitKind, payload: UnitPayload): UnitDraft {
  return { kind, payload, required: true };
}

/** Cuts one payload into units: text, files, card, poll, then the platform's own content. */
export function payloadToUnits(
  adapter: ChannelMessageAdapter,
  target: MessageTarget,
  payload: CheckedPayload,
  files: StoredMedia[],
  issueButtons: IssueButtons,
): UnitDraft[] {
  requireFlags(adapter, payload);
  const { capabilities, render = {} } = adapter;
  const { card, poll, native } = payload;
  const buttons = [...(card?.buttons ?? []), ...(payload.buttons ?? [])];
  const hasButtons = buttons.length > 0 && fitsButtons(adapter, target, buttons);
  const hasCard = card && capabilities.payload && render.cards;
  const takesPolls = capabilities.poll && isOfferedIn(render.pollTargets, target);
  const hasPoll = poll && takesPolls && (render.fitsPoll?.(poll) ?? true);
  const asText = [
    card && !hasCard ? cardAsText(card) : "",
    poll && !hasPoll ? pollAsText(poll) : "",
    hasButtons ? "" : buttonsAsText(buttons),
  ].filter(Boolean);

  const renderWith = (renderer: TextRenderer | undefined): TextPart[] =>
    renderWithAppendix(renderer, payload, asText.join("\n\n"));
  const media = groupMedia(files, hasButtons ? undefined : render.media);
  const caption = media[0] && render.media?.caption && renderWith(render.media.caption);
  let units = media;
  if (media[0] && caption?.length === 1) Object.assign(media[0].payload, caption[0]);
  else {
    const parts = renderWith((hasButtons && !hasCard && render.buttons?.text) || render.text);
    if (parts.length > 0) requireCapability(adapter, "text");
    units = [...parts.map((part) => draft("text", { ...part })), ...media];
  }
  if (hasCard) {
    const { title, text, fields, imageUrl } = card;
    units.push(draft("card", { text: "", card: { title, text, fields, imageUrl } }));
  }
  if (buttons.length > 0) {
    const rendered = issueButtons(buttons, !hasButtons);
    if (hasButtons) buttonCarrier(units).payload.buttons = rendered;
  }
  if (hasPoll) units.push(draft("poll", { text: "", poll }));
  if (native !== undefined) units.push(draft("native", { text: "", native }));
  return withDeliveryHints(units, payload);
}

/** Every unit is as quiet as its payload, and the first one carries the quote. */
export function withDeliveryHints(units: UnitDraft[], payload: CheckedPayload): UnitDraft[] {
  const { silent, allowMentions, replyTo, quote } = payload;
  for (const unit of units) {
    if (silent) unit.payload.silent = true;
    if (allowMentions) unit.payload.allowMentions = true;
  }
  if (units[0] && replyTo) Object.assign(units[0].payload, { replyToId: replyTo, quote });
  return units;
}

export function requireFlags(adapter: ChannelMessageAdapter, payload: CheckedPayload): void {
  if (payload.media.length > 0) requireCapability(adapter, "media");
  if (payload.silent) requireCapability(adapter, "silent");
  if (payload.replyTo) requireCapability(adapter, "replyTo");
  if (payload.quote) requireCapability(adapter, "nativeQuote");
  if (payload.native === undefined) return;
  requireCapability(adapter, "payload");
  if (!adapter.render?.native) {
    throw new SendwellError("unsupported", `The channel "${adapter.id}" takes no native content.`);
  }
}

function renderWithAppendix(
  renderer: TextRenderer | undefined,
  payload: CheckedPayload,
  appendix: string,
): TextPart[] {
  const { text } = payload;
  const options = textOptions(payload);
  const render = (source: string, format = options.format): TextPart[] =>
    renderText(renderer, source, { format, allowMentions: options.allowMentions });
  if (appendix === "") return render(text);
  const readsAlike = !renderer || options.format === "plain" || !MARKUP_CHARACTERS.test(appendix);
  if (readsAlike && text.trim() !== "") return render(`${text.trimEnd()}\n\n${appendix}`);
  return [...render(text), ...render(appendix, "plain")];
}

function fitsButtons(
  adapter: ChannelMessageAdapter,
  target: MessageTarget,
  buttons: Button[],
): boolean {
  const limits = adapter.capabilities.payload ? adapter.render?.buttons : undefined;
  if (!limits || !isOfferedIn(limits.targets, target) || buttons.length > limits.max) return false;
  return buttons.every(({ label }) => label.length <= (limits.maxLabelLength ?? label.length));
}

function buttonCarrier(units: UnitDraft[]): UnitDraft {
  const carrier = units.findLast(({ kind }) => kind === "card" || kind === "text") ?? units.at(-1);
  if (carrier) return carrier;
  throw invalidMessage("Buttons need text, a card or a file to stand under.");
}

function groupMedia(files: StoredMedia[], rules: MediaRules | undefined): UnitDraft[] {
  const units: UnitDraft[] = [];
  let album: { group: string | undefined; files: StoredMedia[] } | undefined;
  for (const file of files) {
    const isVoice = file.kind === "voice";
    const group = isVoice ? undefined : rules?.albumGroup ? rules.albumGroup(file) : "any";
    if (group && album?.group === group && album.files.length < (rules?.albumSize ?? 1)) {
      album.files.push(file);
    } else {
      album = { group, files: [file] };
      units.push(draft(isVoice ? "voice" : "media", { text: "", media: album.files }));
    }
  }
  return units;
}
