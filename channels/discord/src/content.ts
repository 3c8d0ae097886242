import {
  AllowedMentionsTypes,
  type APIButtonComponent,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPatchAPIChannelMessageJSONBody,
  type RESTPostAPIChannelMessageJSONBody,
} from "discord-api-types/v10";
import type { Card, RenderedButton, UnitPayload } from "sendwell/channel-outbound";

const BUTTONS_PER_ROW = 5;
const POLL_HOURS = 24;
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

type NewMessage = RESTPostAPIChannelMessageJSONBody;

/** A unit as a new message, without its files' bytes and its nonce. */
export function messageBody(payload: UnitPayload): NewMessage {
  const { text, card, poll, media, replyToId, silent } = payload;
  const native = payload.native as NewMessage | undefined;
  return {
    content: text || undefined,
    embeds: card && [embed(card)],
    components: payload.buttons && rows(payload.buttons),
    attachments: media?.map(({ filename, alt }, id) => ({ id, filename, description: alt })),
    poll: poll && {
      question: { text: poll.question },
      answers: poll.options.map((option) => ({ poll_media: { text: option } })),
      allow_multiselect: poll.multiple === true,
      duration: POLL_HOURS,
    },
    message_reference: replyToId ? { message_id: replyToId, fail_if_not_exists: false } : undefined,
    allowed_mentions: allowedMentions(payload),
    ...native,
    flags: (native?.flags ?? 0) | (silent ? MessageFlags.SuppressNotifications : 0),
  };
}

/** A unit as an edit. What it leaves out would stay, so all but the files are named. */
export function editBody(payload: UnitPayload): RESTPatchAPIChannelMessageJSONBody {
  const { text, card, buttons = [] } = payload;
  return {
    content: text,
    embeds: card ? [embed(card)] : [],
    components: rows(buttons),
    allowed_mentions: allowedMentions(payload),
    ...(payload.native as RESTPatchAPIChannelMessageJSONBody | undefined),
  };
}

function allowedMentions({ allowMentions }: UnitPayload): NewMessage["allowed_mentions"] {
  return { parse: allowMentions ? Object.values(AllowedMentionsTypes) : [], replied_user: true };
}

function embed({ title, text, fields, imageUrl }: Card): APIEmbed {
  return { title, description: text, fields, image: imageUrl ? { url: imageUrl } : undefined };
}

function rows(buttons: RenderedButton[]): NewMessage["components"] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW).map(button),
  }));
}

function button({ label, url, token = "", style }: RenderedButton): APIButtonComponent {
  const type = ComponentType.Button;
  if (url) return { type, label, url, style: ButtonStyle.Link };
  return { type, label, custom_id: token, style: style ? STYLES[style] : ButtonStyle.Secondary };
}
