import type { RenderedButton, StoredMedia, UnitPayload } from "sendwell/channel-outbound";

const MAX_INLINE_BYTES = 1024 * 1024;
const STYLES = { primary: "positive", danger: "destructive" } as const;

/** The field of a click's `value` in which a button's token comes back. */
export const BUTTON_FIELD = "sendwell";

/** The visible fields of a message activity. */
export interface Content {
  type: "message";
  text?: string;
  textFormat?: "markdown";
  summary?: string;
  entities?: object[];
  attachments?: object[];
}

/** Whether a file's bytes can travel inside the activity. */
export function fitsInline(file: StoredMedia): boolean {
  return !file.url && isPicture(file) && (file.size ?? 0) <= MAX_INLINE_BYTES;
}

function isPicture({ kind, mimeType }: StoredMedia): boolean {
  return kind === "image" && /^(image\/(png|jpeg|gif)|application\/octet-stream)$/.test(mimeType);
}

/** A payload as an activity. It has text or one attachment: Teams makes two messages of both. */
export function toContent(payload: UnitPayload, fileUrl?: string): Content {
  const { text, replyToId, media: [file] = [], card, buttons, native } = payload;
  if (file) return fileContent(file, fileUrl ?? "");
  if (native !== undefined) return cardContent(native);
  if (card || buttons) return cardContent(adaptiveCard(card, buttons), card?.title);
  if (replyToId === undefined) return { type: "message", textFormat: "markdown", text };
  return {
    type: "message",
    textFormat: "markdown",
    text: `<quoted messageId="${encodeURIComponent(replyToId)}"/>${separatorBefore(text)}${text}`,
    entities: [{ type: "quotedReply", quotedReply: { messageId: replyToId } }],
  };
}

/** A fence, a list or a quotation is one only at the start of a line. */
function separatorBefore(text: string): string {
  return /^(```|[->] |\d+\. )/.test(text) ? "\n\n" : " ";
}

/** Bots cannot upload without the user's consent, so anything but a picture is linked. */
function fileContent(file: StoredMedia, url: string): Content {
  const { filename: name, mimeType } = file;
  if (!isPicture(file) || url.startsWith("http:")) {
    return cardContent(adaptiveCard(undefined, [{ label: name, url }]), name);
  }
  const contentType = mimeType.startsWith("image/") ? mimeType : "image/png";
  return { type: "message", attachments: [{ contentType, contentUrl: url, name }] };
}

function cardContent(content: unknown, summary?: string): Content {
  const contentType = "application/vnd.microsoft.card.adaptive";
  return { type: "message", summary, attachments: [{ contentType, content }] };
}

function adaptiveCard(card: UnitPayload["card"], buttons: RenderedButton[] = []): object {
  const { title, text, imageUrl, fields = [] } = card ?? {};
  const body = [
    title && line({ text: title, weight: "Bolder", size: "Medium" }),
    imageUrl && { type: "Image", url: imageUrl, altText: title },
    text && line({ text }),
    ...fields.map(({ name, value }) =>
      line({ text: `${name}: `, weight: "Bolder" }, { text: value }),
    ),
  ].filter(Boolean);
  return { type: "AdaptiveCard", version: "1.4", body, actions: buttons.map(toAction) };
}

/** Unlike a `TextBlock` or a `FactSet`, this reads no Markdown. */
function line(...runs: object[]): object {
  return { type: "RichTextBlock", inlines: runs.map((run) => ({ type: "TextRun", ...run })) };
}

function toAction({ label: title, url, token, style }: RenderedButton): object {
  const action = url
    ? { type: "Action.OpenUrl", url }
    : { type: "Action.Submit", data: { [BUTTON_FIELD]: token } };
  return { ...action, title, style: style && STYLES[style] };
}
