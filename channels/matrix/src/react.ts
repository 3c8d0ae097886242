import { path } from "@sendwell/adapter-kit";
import type { MessageSendContext, SubjectUnit } from "sendwell/channel-outbound";
import type { Device } from "./device.ts";
import { ignoring } from "./errors.ts";
import { REACTION, type RoomEvent, relationOf, SEND_ID } from "./protocol.ts";
import { openRoom, post, redact } from "./room.ts";

/** A reaction is an event of its own, so it is removed by finding and redacting that. */
export async function react(
  device: Device,
  ctx: MessageSendContext,
  { payload, subject }: SubjectUnit,
): Promise<unknown> {
  const { emoji: key, remove } = payload.reaction ?? {};
  const { platformMessageId: eventId } = subject;
  const room = await openRoom(device, ctx);
  if (!remove) {
    const relation = { rel_type: "m.annotation", event_id: eventId, key };
    const content = { "m.relates_to": relation, [SEND_ID]: ctx.idempotencyKey };
    const draft = { type: REACTION, content };
    return post(device, ctx, room, draft).catch(ignoring("M_DUPLICATE_ANNOTATION"));
  }

  const route = path`/client/v1/rooms/${room.id}/relations/${eventId}/m.annotation`;
  let from: string | undefined;
  do {
    const response = await device.client.fetch(ctx, route, { query: { from, limit: 100 } });
    const page = (await response.json()) as { chunk: RoomEvent[]; next_batch?: string };
    const ours = page.chunk.find(
      (event) => event.sender === device.userId && relationOf(event).key === key,
    );
    if (ours) return redact(device, ctx, room.id, ours.event_id);
    from = page.next_batch;
  } while (from);
  return undefined;
}
