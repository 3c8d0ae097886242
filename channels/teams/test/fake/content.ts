import { type HeldButton, type HeldMessage, HttpRefusal } from "@sendwell/testing";
import MarkdownIt from "markdown-it";

const markdown = MarkdownIt({ html: true });
const MAX_ACTIVITY_UNITS = 50 * 1024;

/** An error in the connector's own shape. */
export function refusal(status: number, code: string, message = code): HttpRefusal {
  return new HttpRefusal(status, { error: { code, message } });
}

export function demand(holds: unknown, message: string): asserts holds {
  if (!holds) throw refusal(400, "BadArgument", message);
}

/** Markdown as a client shows it, which drops the tags that it does not know. */
export function visibleText(text: string): string {
  return markdown
    .render(text)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .trim();
}

/** Checks an activity, and gives what a person sees of it. */
export function readContent(activity): Partial<HeldMessage> {
  const { text = "", attachments = [], entities = [] } = activity;
  const counted = JSON.stringify(activity).replace(/;base64,[^"]*/g, "");
  if (counted.length > MAX_ACTIVITY_UNITS) throw refusal(413, "MessageSizeTooBig");
  demand(
    text || attachments.length > 0,
    "Activity must include non empty 'text' field or at least 1 attachment",
  );
  demand(
    Number(Boolean(text)) + attachments.length === 1,
    "Activity resulted into multiple skype activities",
  );
  const quoted = entities.find(({ type }) => type === "quotedReply")?.quotedReply.messageId;
  return {
    text: visibleText(text),
    replyToId: text.includes(`<quoted messageId="${quoted}"/>`) ? quoted : undefined,
    ...{ card: undefined, buttons: undefined, media: undefined },
    ...(attachments[0] && readAttachment(attachments[0])),
  };
}

function readAttachment({ contentType, contentUrl, content, name }): Partial<HeldMessage> {
  if (contentType === "application/vnd.microsoft.card.adaptive") return readCard(content);
  demand(/^image\/(png|jpeg|gif)$/.test(contentType), "Unknown attachment type");
  const encoded = /^data:image\/\w+;base64,(.*)$/.exec(contentUrl)?.[1];
  if (encoded === undefined) {
    demand(contentUrl.startsWith("https://"), "A picture must be hosted on HTTPS");
    return { media: [{ kind: "image", filename: name, url: contentUrl }] };
  }
  const bytes = Buffer.from(encoded, "base64");
  if (bytes.length > 1024 * 1024) throw refusal(413, "MessageSizeTooBig");
  return { media: [{ kind: "image", filename: name, bytes }] };
}

function readCard({ type, version, body = [], actions = [] }): Partial<HeldMessage> {
  demand(type === "AdaptiveCard" && Number(version) <= 1.5, "Unsupported card");
  const card = body.flatMap((element) => {
    if (element.type === "TextBlock") return visibleText(element.text);
    return element.type === "RichTextBlock" ? element.inlines.map(({ text }) => text).join("") : [];
  });
  const buttons: HeldButton[] = actions.map(({ type: kind, title: label, url, data }) =>
    kind === "Action.OpenUrl" ? { label, url } : { label, data: JSON.stringify(data) },
  );
  return { card, buttons };
}
