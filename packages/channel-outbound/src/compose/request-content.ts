import { checkShape, invalidMessage } from "./payloads.ts";
import type { MessageContentInput, SendRequest } from "./request.ts";

/** A request's own payload, then its others, which inherit how it is to be shown. */
export function contentOf(request: SendRequest): MessageContentInput {
  const { payloads, format, silent, allowMentions, replyTo, quote } = request;
  const { text, media, poll, buttons, card, native } = request;
  const own = {
    text,
    media,
    poll,
    buttons,
    card,
    native,
    format,
    silent,
    allowMentions,
    replyTo,
    quote,
  };
  const hasText = payloads ? Boolean(text) : text !== undefined;
  const hasOwn =
    hasText || (media ?? poll ?? buttons ?? card) !== undefined || native !== undefined;
  if (!payloads) {
    if (hasOwn) return own;
    throw invalidMessage(
      "There is nothing to send. Give text, media, poll, card, native or payloads.",
    );
  }
  if (!Array.isArray(payloads)) throw invalidMessage("payloads must be a list.");
  return [...(hasOwn ? [own] : []), ...payloads].map((payload, index) => ({
    format,
    silent,
    allowMentions,
    ...(index === 0 && { replyTo, quote }),
    ...(typeof payload === "string" ? { text: payload } : checkShape(payload)),
  }));
}
