import type { AdapterContext, Json } from "sendwell/channel-outbound";
import type { Exchange } from "./exchange.ts";

// Far longer than an event can be late, and long enough to edit the caption of a file of our own.
const RETIRED_KEPT_MS = 90 * 24 * 3_600_000;

/** A room key, as an event names it. `senderKey` is its author's device. */
export interface KeyInUse {
  roomId: string;
  senderKey: string;
  sessionId: string;
}

/**
 * A device writes to a room with one key at a time, so a new key retires its last. Keys that were
 * retired long ago are removed then. The key in use is never removed, however old it is.
 */
export async function noteKeyInUse(
  { state, clock }: AdapterContext,
  exchange: Exchange,
  { roomId, senderKey, sessionId }: KeyInUse,
): Promise<void> {
  const author = `${exchange.owner.deviceId} ${roomId} ${senderKey}`;
  const previous = await state.get<string>(`key-in-use:${author}`);
  if (previous === sessionId) return;

  const prefix = `key-retired:${author} `;
  const changes = new Map<string, Json | undefined>();
  const expired: string[] = [];
  for (const [name, retiredAt] of await state.list<number>(prefix)) {
    const id = name.slice(prefix.length);
    const isExpired = id !== sessionId && clock.now() - retiredAt > RETIRED_KEPT_MS;
    if (isExpired) expired.push(id);
    if (isExpired || id === sessionId) changes.set(name, undefined);
  }
  if (previous) changes.set(prefix + previous, clock.now());
  if (expired.length > 0) await exchange.removeRoomKeys(roomId, expired);
  await state.update(changes.set(`key-in-use:${author}`, sessionId));
}
