import type { ChannelMessage } from "@sendwell/core";
import type { InboxEvent } from "../event.ts";

// A platform sends an album's files as separate events, and never says which is the last.
const ALBUM_QUIET_MS = 1000;

/** Messages that are answered as one. */
export interface Burst {
  events: InboxEvent[];
  /** Whether a message that has not arrived yet could belong to it. */
  mayGrow: boolean;
}

/** How long to wait after an event for others that belong with it. */
export function quietTimeOf({ body }: InboxEvent, mergeWithinMs: number): number {
  return Math.max(mergeWithinMs, body.albumId === undefined ? 0 : ALBUM_QUIET_MS);
}

/**
 * The first of a lane's events and, with `mergesBursts`, the plain messages that its sender wrote next.
 * An album stays whole, even if its caption is a command or someone else spoke in the middle of it.
 */
export function burstOf(
  first: InboxEvent,
  later: readonly InboxEvent[],
  mergesBursts: boolean,
): Burst {
  if (first.body.ownDispatch) return { events: [first], mayGrow: false };
  const events = [first];
  let isUnbroken = mergesBursts && isPlain(first);
  for (const event of later) {
    const { albumId, message, ownDispatch } = event.body;
    const mayJoin = !ownDispatch && message.sender?.id === first.body.message.sender?.id;
    const isOfAlbum = albumId !== undefined && events.some(({ body }) => body.albumId === albumId);
    isUnbroken &&= mayJoin && isPlain(event);
    if (isUnbroken || (mayJoin && isOfAlbum && !message.action)) events.push(event);
  }
  return { events, mayGrow: isUnbroken || events.at(-1)?.body.albumId !== undefined };
}

function isPlain({ body }: InboxEvent): boolean {
  const { action, command, reaction } = body.message;
  return !action && !command && !reaction;
}

/** The last message, with the text and the attachments of all. */
export function mergeMessages(messages: readonly ChannelMessage[]): ChannelMessage {
  const last = messages.at(-1) as ChannelMessage;
  if (messages.length === 1) return last;
  const text = messages.flatMap(({ body }) => body?.text || []).join("\n");
  return {
    ...last,
    body: { text },
    command: messages.find(({ command }) => command)?.command,
    action: messages[0]?.action,
    relation: messages.findLast(({ relation }) => relation)?.relation,
    attachments: messages.flatMap(({ attachments }) => attachments ?? []),
  };
}
