import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { roomOf } from "./client.ts";
import { editContent, messageContent } from "./content.ts";
import type { Device, Link } from "./device.ts";
import { classifyError } from "./errors.ts";
import { fileOf, upload } from "./media.ts";
import { type Content, ENCRYPTED, MESSAGE, type RoomEvent } from "./protocol.ts";
import { react } from "./react.ts";
import { findEarlierTry, receiptOf, reconcile } from "./reconcile.ts";
import { openRoom, post, readEvent, redact } from "./room.ts";

/** Each unit as one event. What is prepared is an uploaded file. */
export function createSend({ device }: Link): MessageSendAdapter<string, Content> {
  return {
    needsPrepare: ({ payload }) => payload.media !== undefined,
    async prepare(ctx, { payload }) {
      const [media] = payload.media ?? [];
      const { encryption } = await openRoom(device(), ctx);
      return { data: media && (await upload(device().client, ctx, media, Boolean(encryption))) };
    },
    send: (ctx, unit) => send(device(), ctx, unit),
    edit: (ctx, unit) => edit(device(), ctx, unit),
    delete: async (ctx, { subject }) =>
      redact(device(), ctx, await roomOf(device().client, ctx), subject.platformMessageId),
    react: (ctx, unit) => react(device(), ctx, unit),
    reconcileUnknownSend: (ctx) => reconcile(device(), ctx),
    classifyError,
  };
}

async function send(
  device: Device,
  ctx: MessageSendContext<Content>,
  { payload }: RenderedUnit<string>,
): Promise<PlatformMessage> {
  const room = await openRoom(device, ctx);
  const earlier = await findEarlierTry(device, ctx, room);
  if (earlier) return earlier;
  if (room.encryption && ctx.prepared?.url) {
    const problem = "The room was encrypted after the file was uploaded";
    throw new DeliveryError(problem, { kind: "invalid_payload", prepareAgain: true });
  }
  const content = messageContent(ctx, payload, ctx.prepared);
  return receiptOf(ctx, await post(device, ctx, room, { type: MESSAGE, content }));
}

async function edit(
  device: Device,
  ctx: MessageSendContext,
  { payload, subject }: SubjectUnit<string>,
): Promise<unknown> {
  const { platformMessageId: eventId, kind } = subject;
  const room = await openRoom(device, ctx);
  // The server accepts an edit of a deleted message, which nobody would then see.
  const original = ctx.preview ? undefined : await readEvent(device, ctx, room.id, eventId);
  const hasFile = original && (kind === "media" || kind === "voice");
  const file = hasFile ? await fileIn(device, ctx, room.id, original) : undefined;
  const content = editContent(ctx, payload, eventId, file);
  return post(device, ctx, room, { type: MESSAGE, content });
}

async function fileIn(
  device: Device,
  ctx: MessageSendContext,
  roomId: string,
  event: RoomEvent,
): Promise<Content | undefined> {
  if (event.type !== ENCRYPTED) return fileOf(event.content);
  const readable = await (await device.encryption()).decrypt(ctx, roomId, event);
  if (readable) return fileOf(readable.content);
  const problem = "This device has no key for the message, so an edit would lose its file";
  throw new DeliveryError(problem, { kind: "permission" });
}
