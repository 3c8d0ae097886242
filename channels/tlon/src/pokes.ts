import type { MessageTarget } from "sendwell/channel-outbound";
import { dotted, isChannel } from "./names.ts";
import type { Essay } from "./posts.ts";

/** A command for one of the ship's agents. */
export interface Poke {
  app: string;
  mark: string;
  json: object;
}

/** Adds a message. Only in a DM does the sender choose its id. */
export function add(target: MessageTarget, id: string, essay: Essay): Poke {
  if (isChannel(target.id)) return toChannel(target, { add: whole(target, essay) });
  return toDm(target, id, { add: { ...named(target, essay), time: null } });
}

/** Only channels have edits. */
export function edit(target: MessageTarget, id: string, essay: Essay): Poke {
  return toChannel(target, { edit: { id: dotted(id), ...named(target, essay) } });
}

export function remove(target: MessageTarget, id: string): Poke {
  if (isChannel(target.id)) return toChannel(target, { del: dotted(id) });
  return toDm(target, id, { del: null });
}

/** A ship has one reaction to a message. Without an emoji, it is taken back. */
export function react(target: MessageTarget, id: string, ship: string, emoji?: string): Poke {
  const action = emoji === undefined ? "del-react" : "add-react";
  if (isChannel(target.id)) {
    return toChannel(target, { [action]: { id: dotted(id), ship, react: emoji } });
  }
  return toDm(target, id, {
    [action]: emoji === undefined ? ship : { author: ship, react: emoji },
  });
}

function whole({ threadId }: MessageTarget, essay: Essay): object {
  return { ...essay, blob: null, ...(threadId === undefined && { kind: "/chat", meta: null }) };
}

function named(target: MessageTarget, essay: Essay): object {
  return { [target.threadId === undefined ? "essay" : "reply-essay"]: whole(target, essay) };
}

function toChannel({ id: nest, threadId }: MessageTarget, action: object): Poke {
  const post = threadId === undefined ? action : { reply: { id: dotted(threadId), action } };
  const json = { channel: { nest, action: { post } } };
  return { app: "channels", mark: "channel-action-2", json };
}

function toDm({ id: whom, threadId }: MessageTarget, id: string, delta: object): Poke {
  const diff =
    threadId === undefined
      ? { id, delta }
      : { id: dotted(threadId), delta: { reply: { id, meta: null, delta } } };
  if (whom.startsWith("~")) {
    return { app: "chat", mark: "chat-dm-action-2", json: { ship: whom, diff } };
  }
  // The ship replaces this uid with one of its own.
  const json = { id: whom, diff: { uid: "0v4", delta: { writ: diff } } };
  return { app: "chat", mark: "chat-club-action-2", json };
}
