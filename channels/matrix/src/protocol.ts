/** The hidden field that holds a message's origin. */
export const ORIGIN = "sendwell.origin";
/** The hidden field by which a message in doubt is found, and another Sendwell bot is known. */
export const SEND_ID = "sendwell.send_id";

export const MESSAGE = "m.room.message";
export const ENCRYPTED = "m.room.encrypted";
export const REACTION = "m.reaction";
export const MEMBER = "m.room.member";

/** An event's content. Its sender wrote it and no server checks it, so it may hold anything. */
export type Content = Record<string, unknown>;

/** An event before the server has it. */
export interface Draft {
  type: string;
  content: Content;
}

export interface RoomEvent extends Draft {
  event_id: string;
  sender: string;
  origin_server_ts: number;
  state_key?: string;
  unsigned?: { age?: number; prev_content?: Content; redacted_because?: unknown };
}

export interface JoinedRoom {
  timeline?: { events: RoomEvent[]; limited?: boolean; prev_batch?: string };
}

interface InvitedRoom {
  invite_state?: { events?: Pick<RoomEvent, "type" | "sender" | "state_key">[] };
}

export interface Sync {
  next_batch: string;
  rooms?: { join?: Record<string, JoinedRoom>; invite?: Record<string, InvitedRoom> };
  to_device?: { events?: unknown[] };
  device_lists?: { changed?: string[]; left?: string[] };
  device_one_time_keys_count?: Record<string, number>;
  device_unused_fallback_key_types?: string[];
}

export function asContent(value: unknown): Content {
  return typeof value === "object" && value !== null ? (value as Content) : {};
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asEventId(value: unknown): string | undefined {
  return typeof value === "string" && /^\$[!-~]{1,254}$/.test(value) ? value : undefined;
}

export function relationOf({ content }: Draft): Content {
  return asContent(content["m.relates_to"]);
}

/** The server of `@name:server`. */
export function serverOf(userId: string): string {
  return userId.slice(userId.indexOf(":") + 1);
}

/** The user ids that a text names, each once. */
export function userIdsIn(text: string): string[] {
  return [...new Set(text.match(/@[\w.=/+-]{1,120}:[\w.-]{0,120}\w(?::\d{1,5})?/g))];
}
