import { createHmac } from "node:crypto";

/** Where Talk's routes start, below the server's address. */
export const TALK_API = "/ocs/v2.php/apps/spreed/api";

/** Without these, Nextcloud suspects a forged request or answers in XML. */
export const OCS_HEADERS = { "ocs-apirequest": "true", accept: "application/json" } as const;

/** The signature of a send and of a webhook. */
export function sign(secret: string, random: string, content: string | Uint8Array): string {
  return createHmac("sha256", secret).update(random).update(content).digest("hex");
}

/** What a placeholder such as `{mention-user1}` stands for. */
interface RichObject {
  type: string;
  name: string;
  path?: string;
  mimetype?: string;
  size?: string | number;
}

/** A message's placeholders. PHP writes an empty map as `[]`, which reads the same. */
export type RichObjects = Record<string, RichObject | undefined>;

/** A row of a room's history. */
export interface ChatMessage {
  id: number;
  actorType: string;
  actorId: string;
  actorDisplayName: string;
  /** In seconds. */
  timestamp: number;
  message: string;
  messageParameters: RichObjects;
  messageType: string;
  systemMessage: string;
  referenceId: string;
  /** The first message of its chain of replies. That is a thread only with `isThread`. */
  threadId?: number;
  isThread?: boolean;
  parent?: Partial<ChatMessage> & { id: number };
}

/** A room that the user is in. Times are in seconds. */
export interface Room {
  token: string;
  lastActivity: number;
  messageExpiration?: number;
}

/** An author. The id is `users/ada`, `guests/…` or `bots/…`. */
export interface Actor {
  id: string;
  name?: string;
}

/** A webhook's body. For `Join` and `Leave`, the object is the room. */
export interface Activity {
  type: string;
  actor: Actor;
  object: {
    id: string;
    content?: string;
    threadId?: string | number;
    inReplyTo?: { actor: Actor; object: { id: string } };
  };
  target?: { id: string; name?: string };
}
