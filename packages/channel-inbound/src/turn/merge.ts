import type { ChannelMessage } from "@sendwell/core";
import type { InboxEvent } from "../event.ts";

/** The leading events that can be answered as one: plain messages from one sender. */
export function burstOf(queued: readonly InboxEvent[]): InboxEvent[] {
  const sender = queued[0]?.body.message.sender?.id;
  const end = queued.findIndex(({ body }) => {
    const { action, command, reaction } = body.message;
    return (
      Boolean(action || command || reaction || body.ownDispatch) ||
      body.message.sender?.id !== sender
    );
  });
  return queued.slice(0, end < 0 ? undefined : Math.max(1, end));
}

/** The last message, with the text and the attachments of all. */
export function mergeMessages(messages: readonly ChannelMessage[]): ChannelMessage {
  const last = messages.at(-1) as ChannelMessage;
  if (messages.length === 1) return last;
  const text = messages.flatMap(({ body }) => body?.text || []).join("\n");
  return {
    ...last,
    body: { text },
    attachments: messages.flatMap(({ attachments }) => attachments ?? []),
  };
}
