import { path } from "@sendwell/adapter-kit";
import { DeliveryError, type MessageSendContext } from "sendwell/channel-outbound";
import { roomOf } from "./client.ts";
import type { Device } from "./device.ts";
import { asNotSent, ignoring } from "./errors.ts";
import { type Content, type Draft, ENCRYPTED, type RoomEvent, SEND_ID } from "./protocol.ts";

/** A room as it is just now. */
export interface Room {
  id: string;
  /** `since` is when this store first saw it encrypted. */
  encryption?: { settings: Content; since: number };
}

/** Asks the server before every event, since a sync can lag and a bot that only sends has none. */
export function openRoom(device: Device, ctx: MessageSendContext): Promise<Room> {
  return readRoom(device, ctx).catch(asNotSent);
}

async function readRoom({ client }: Device, ctx: MessageSendContext): Promise<Room> {
  const id = await roomOf(client, ctx);
  const settings = await client
    .call<Content>(ctx, path`/rooms/${id}/state/m.room.encryption`)
    .catch(ignoring("M_NOT_FOUND"));
  // Encryption is never switched off, so a server that says so is not believed.
  const key = `encrypted:${id}`;
  let since = await ctx.state.get<number>(key);
  if (settings && since === undefined) {
    since = ctx.clock.now();
    await ctx.state.set(key, since);
  }
  return { id, encryption: since === undefined ? undefined : { settings: settings ?? {}, since } };
}

/** The one way in which an event enters a room: encrypted if the room is, under the unit's key. */
export async function post(
  device: Device,
  ctx: MessageSendContext,
  room: Room,
  draft: Draft,
): Promise<string> {
  const { type, content } = await seal(device, ctx, room, draft).catch(asNotSent);
  const route = path`/rooms/${room.id}/send/${type}/${ctx.idempotencyKey}`;
  const options = { method: "PUT", json: content };
  return (await device.client.call<RoomEvent>(ctx, route, options)).event_id;
}

async function seal(
  device: Device,
  ctx: MessageSendContext,
  { id, encryption }: Room,
  draft: Draft,
): Promise<Draft> {
  if (!encryption) return draft;
  const content = await (await device.encryption()).encrypt(ctx, id, encryption.settings, draft);
  // Outside the ciphertext too, so that a message in doubt is found without any key.
  return { type: ENCRYPTED, content: { ...content, [SEND_ID]: ctx.idempotencyKey } };
}

/** Reads an event, as it is on the server. A redacted one counts as gone. */
export async function readEvent(
  { client }: Device,
  ctx: MessageSendContext,
  roomId: string,
  eventId: string,
): Promise<RoomEvent> {
  const event = await client
    .call<RoomEvent>(ctx, path`/rooms/${roomId}/event/${eventId}`)
    .catch(asNotSent);
  if (!event.unsigned?.redacted_because) return event;
  throw new DeliveryError("The message has been deleted", { kind: "not_found" });
}

export function redact(
  { client }: Device,
  ctx: MessageSendContext,
  roomId: string,
  eventId: string,
): Promise<unknown> {
  const route = path`/rooms/${roomId}/redact/${eventId}/${ctx.idempotencyKey}`;
  return client.call(ctx, route, { method: "PUT", json: {} });
}
