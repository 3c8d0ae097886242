import { type HeldButton, type HeldMessage, HttpRefusal } from "@sendwell/testing";

type Fields = Record<string, unknown>;

/** Refuses a request body as LINE does, naming the property at fault. */
export function demand(holds: unknown, property: string, message: string): asserts holds {
  if (holds) return;
  throw new HttpRefusal(400, {
    message: "The request body has 1 error(s)",
    details: [{ message, property }],
  });
}

function text(value: unknown, property: string, max: number): string {
  demand(typeof value === "string" && value !== "", property, "May not be empty");
  demand(value.length <= max, property, `Length must be between 0 and ${max}`);
  return value;
}

function httpsUrl(value: unknown, property: string): string {
  const url = text(value, property, 2000);
  demand(/^https:\/\/\S+$/.test(url), property, "Must be a valid HTTPS URL");
  return url;
}

/** Checks one message object, and gives what a person sees of it. */
export function readMessage(message: Fields): Partial<HeldMessage> {
  const { type } = message;
  if (type === "text") return { text: text(message.text, "text", 5000) };
  if (type === "sticker") return { text: `sticker ${text(message.stickerId, "stickerId", 99)}` };
  demand(!message.quoteToken, "quoteToken", "This type of message cannot quote");
  if (type === "flex") return readFlex(message);
  demand(type === "image" || type === "video" || type === "audio", "type", "Unknown type");
  if (type === "audio") demand(Number.isInteger(message.duration), "duration", "Must be specified");
  else httpsUrl(message.previewImageUrl, "previewImageUrl");
  return {
    media: [{ kind: type, url: httpsUrl(message.originalContentUrl, "originalContentUrl") }],
  };
}

function readFlex({ altText, contents }: Fields): Partial<HeldMessage> {
  text(altText, "altText", 1500);
  demand(
    Buffer.byteLength(JSON.stringify(contents)) <= 30_000,
    "contents",
    "Too large flex message",
  );
  const card: string[] = [];
  const buttons: HeldButton[] = [];
  const visit = (node): void => {
    if (node.type === "text") card.push(text(node.text, "text", 30_000));
    else if (node.type === "image") httpsUrl(node.url, "url");
    else if (node.type === "button") buttons.push(readAction(node.action));
    else {
      demand(node.type === "box" && node.layout, "type", "invalid property");
      node.contents.forEach(visit);
    }
  };
  const { type, header, hero, body, footer } = contents as Fields;
  const blocks = [header, hero, body, footer].filter(Boolean);
  demand(
    type === "bubble" && blocks.length > 0,
    "contents",
    "At least one block must be specified",
  );
  blocks.forEach(visit);
  return { text: card.join("\n"), card, buttons };
}

function readAction(action: Fields): HeldButton {
  const label = text(action.label, "label", 40);
  if (action.type === "uri") return { label, url: text(action.uri, "uri", 1000) };
  demand(action.type === "postback", "type", "Unknown action");
  return { label, data: text(action.data, "data", 300) };
}
