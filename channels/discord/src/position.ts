import { CLOCK_SKEW_MS } from "./snowflake.ts";

// The inbox forgets a message after some days. Reading it again then would answer it again.
const OVERLAP_SAFE_FOR_MS = 24 * 3_600_000;

/** Stands for all direct chats in `Position.behind`. */
export const DIRECT = "direct";

/** How far the bot has received. It is the cursor, so it moves in one commit with the events. */
export interface Position {
  /** The server and bot that it belongs to. */
  owner: string;
  /** What resumes the gateway, which replays everything after `sequence`. */
  session?: { id: string; url: string; sequence: number };
  /** The first start. Nothing older is answered. */
  startedAt: number;
  /** Everything until this time has been received, except where `behind` says otherwise. */
  heardAt: number;
  /** For each server whose history must still be read: from what time. */
  behind: Record<string, number>;
  /** While any server is behind: the last message that was read from each channel's history. */
  readUpTo: Record<string, string>;
}

export function readPosition(cursor: string | undefined, owner: string, now: number): Position {
  const stored: Position | undefined = cursor ? JSON.parse(cursor) : undefined;
  if (stored?.owner === owner) return stored;
  return { owner, startedAt: now, heardAt: now, behind: {}, readUpTo: {} };
}

/** Notes that these servers may have had messages that the gateway will not deliver. */
export function fallBehind(position: Position, guildIds: string[]): void {
  for (const id of guildIds) position.behind[id] ??= position.heardAt;
}

/** Notes that a server's history need not be read any more. */
export function catchUp(position: Position, guildId: string): void {
  delete position.behind[guildId];
  if (Object.keys(position.behind).length === 0) position.readUpTo = {};
}

/** From what time a server's history must be read, if at all. */
export function gapStart(position: Position, guildId: string, now: number): number | undefined {
  const since = position.behind[guildId];
  if (since === undefined) return undefined;
  const overlapMs = now - since < OVERLAP_SAFE_FOR_MS ? CLOCK_SKEW_MS : 0;
  return Math.max(position.startedAt, since - overlapMs);
}
