import {
  DeliveryError,
  type MessageSendContext,
  type StoredMedia,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import type { Markup } from "./dialect.ts";
import type { Speak } from "./options.ts";
import { routeOf } from "./target.ts";

const FILE_TYPES = { image: 1, video: 2, voice: 3, audio: 4, file: 4 };
const SHARE_OF_TTL = 0.9;

/** Uploads the unit's file or speech, if it has one. Nothing is shown until the result is sent. */
export async function upload(
  client: Client,
  ctx: MessageSendContext,
  { media: [file] = [], markup, text }: UnitPayload<Markup>,
  speak: Speak | undefined,
): Promise<{ fileInfo: string; validUntil?: number } | undefined> {
  if (!file && markup?.as !== "speech") return undefined;
  const source = await (file ? fileSource(ctx, file) : speechSource(ctx, text, speak));
  const { file_info: fileInfo, ttl } = await client.call<{ file_info: string; ttl?: number }>(
    ctx,
    `${routeOf(ctx.message.target)}/files`,
    { json: { ...source, srv_send_msg: false } },
  );
  return { fileInfo, validUntil: ttl ? ctx.clock.now() + ttl * 1000 * SHARE_OF_TTL : undefined };
}

async function fileSource(ctx: MessageSendContext, file: StoredMedia): Promise<object> {
  const { kind, url, filename } = file;
  const type = FILE_TYPES[kind];
  return {
    file_type: type,
    file_name: type === FILE_TYPES.file ? filename : undefined,
    ...(url ? { url } : { file_data: base64(await ctx.readMedia(file)) }),
  };
}

async function speechSource(
  { signal }: MessageSendContext,
  words: string,
  speak: Speak | undefined,
): Promise<object> {
  try {
    if (!speak) throw new Error("the option is no longer set");
    return { file_type: FILE_TYPES.voice, file_data: base64(await speak(words, { signal })) };
  } catch (error) {
    // The words go as text instead, and a 401 from a speech service pauses nothing.
    throw new DeliveryError(`speak failed: ${error}`, { kind: "invalid_payload" });
  }
}

function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}
