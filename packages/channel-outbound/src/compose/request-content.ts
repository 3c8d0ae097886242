import { invalidMessage } from "./payloads.ts";
import type { MessageContentInput, SendRequest } from "./request.ts";

/** A request's own payload, then its others, which inherit how it is to be shown. */
export function contentOf(request: SendRequest): MessageContentInput {
  const { payloads, format, silent, allowMentions, replyTo, quote } = request;
  const { text, media, poll, buttons, card, native } = request;
  const own = [payloads ? text || undefined : text, media, poll, buttons, card, native];
  const hasOwn = own.some((field) => field !== undefined);
  if (!payloads) {
    if (hasOwn) return request;
    throw invalidMessage(
      "There is nothing to send. Give text, media, poll, card, native or payloads.",
    );
  }
  if (!Array.isArray(payloads)) throw invalidMessage("payloads must be a list.");
  return [...(hasOwn ? [request] : []), ...payloads].map((payload, index) => ({
    format,
    silent,
    allowMentions,
    ...(index === 0 && { replyTo, quote }),
    ...(typeof payload === "string" ? { text: payload } : payload),
  }));
}
