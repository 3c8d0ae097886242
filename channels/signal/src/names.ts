import { phoneNumber } from "@sendwell/adapter-kit";
import { DeliveryError, type MessageTarget } from "sendwell/channel-outbound";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GROUP_ID = /^(?:group:)?([A-Za-z\d+/]{43}=)$/;

/** Reads a number, a person's UUID or a group's id. */
export function resolveTarget(to: string): MessageTarget {
  const groupId = GROUP_ID.exec(to)?.[1];
  if (groupId) return { kind: "group", id: groupId };
  const id = UUID.test(to) ? to.toLowerCase() : phoneNumber(to);
  if (id) return { kind: "direct", id };
  throw new Error(
    "On Signal, to is a number with + and its country code, a UUID, or a group id from listGroups.",
  );
}

/** The parameter that names a conversation. */
export function recipientOf({ kind, id }: MessageTarget): object {
  return kind === "direct" ? { recipient: [id] } : { groupId: id };
}

/** Signal names a message by its time and its author. Ours go by their time alone. */
export function messageId(timestamp: number, otherAuthor: string | undefined): string {
  return otherAuthor === undefined ? String(timestamp) : `${timestamp}:${otherAuthor}`;
}

/** Undoes `messageId`. */
export function readMessageId(id: string, account: string): { timestamp: number; author: string } {
  const [, timestamp, author = account] = /^(\d{1,15})(?::(.+))?$/.exec(id) ?? [];
  if (timestamp) return { timestamp: Number(timestamp), author };
  throw new DeliveryError(`"${id}" is not the id of a Signal message`, { kind: "not_found" });
}

/** Where the start of a received message is kept, for the reply that quotes it. */
export const excerptKey = (id: string): string => `excerpt:${id}`;
