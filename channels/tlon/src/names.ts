import { da, render, valid } from "@urbit/aura";
import type { MessageTarget } from "sendwell/channel-outbound";

const NEST = /^chat\/~[a-z-]+\/[a-z][a-z\d-]*$/;
const CLUB = /^0v[\da-v.]+$/;
const POST_ID = /^\d[\d.]*$/;
const WRIT_ID = /^~[a-z-]+\/\d[\d.]*$/;

/** Whether a conversation is a group's channel. The others are direct messages, or groups of them. */
export const isChannel = (place: string): boolean => place.includes("/");

export const isShip = (name: string): boolean => valid("p", name);

/** Reads a ship, a group DM's id or a channel's nest. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  const name = to.toLowerCase();
  const id = NEST.test(name) || CLUB.test(name) ? name : name.replace(/^~?/, "~");
  if (id.startsWith("~") && !isShip(id)) {
    throw new Error("On Tlon, to is a ~ship, a channel as chat/~host/name, or a group DM's 0v id.");
  }
  if (threadId !== undefined && !(isChannel(id) ? POST_ID : WRIT_ID).test(threadId)) {
    throw new Error("On Tlon, threadId is the id of the message that starts the thread.");
  }
  return targetOf(id, threadId && dotted(threadId));
}

/** A `thread` is one that the core remembers having joined. A DM needs no mention anyway. */
export function targetOf(id: string, threadId: string | undefined): MessageTarget {
  if (id.startsWith("~")) return { kind: "direct", id, threadId };
  return { kind: threadId === undefined ? "group" : "thread", id, threadId };
}

/** A ship writes a post's id without dots, and reads it only with them. */
export function dotted(id: string): string {
  return id.replace(/\d[\d.]*$/, (digits) => render("ud", BigInt(digits.replaceAll(".", ""))));
}

/** The time in an id. */
export const timeOf = (id: string): number => da.toUnix(BigInt(id.replaceAll(".", "")));

/**
 * A DM's id is its author and a time, and a second message with the same id vanishes. Part of the key
 * fills in the fraction of a millisecond, so that two workers cannot choose the same one.
 */
export function writId(ship: string, sent: number, key: string): string {
  return `${ship}/${render("ud", da.fromUnix(sent) + BigInt(`0x${key.slice(-12)}`))}`;
}

/** Names a channel post before it has an id. Workers in two threads may choose the same `sent`. */
export function postKey(nest: string, threadId: string | undefined, sent: number): string {
  return `post:${nest}:${threadId ?? ""}:${sent}`;
}

/** Where the `sendId` of a DM is kept, for its echo. */
export const writKey = (id: string): string => `writ:${id}`;
