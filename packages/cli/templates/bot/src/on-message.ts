import type { MessageHandler } from "sendwell";

/**
 * Answers one message or click. Return Markdown, a payload, or an `AsyncIterable<string>` to stream.
 * After a crash it runs again, so give any side effect of your own a key such as `message.id`.
 */
export const onMessage: MessageHandler = ({ message }) => {
  if (message.action?.id === "wave") return "👋";
  const text = message.body?.text ?? "something without words";
  return { text: `**You said:** ${text}`, buttons: [{ label: "Wave", id: "wave" }] };
};
