import type { MessageSendContext, StoredMedia } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Content, encode } from "./content.ts";

const MAX_IMAGE_BYTES = 10 * 1024 * 1024;
const FILE_TYPES = { audio: "opus", media: "mp4", file: "stream" };

/** The type of message that shows a file. Feishu plays only Opus audio and MP4 video. */
export function mediaType(media: StoredMedia): "image" | "audio" | "media" | "file" {
  const { kind, mimeType, size = 0 } = media;
  if (kind === "image" && size <= MAX_IMAGE_BYTES) return "image";
  if (kind === "video" && mimeType === "video/mp4") return "media";
  return kind === "voice" && /^audio\/(ogg|opus)/.test(mimeType) ? "audio" : "file";
}

/** Uploads a file, and gives the content of the message that shows it. */
export async function upload(
  client: Client,
  ctx: MessageSendContext,
  media: StoredMedia,
): Promise<Content> {
  const { filename, mimeType, durationMs } = media;
  const type = mediaType(media);
  const file = new File([await ctx.readMedia(media)], filename, { type: mimeType });
  const body = new FormData();
  if (type === "image") {
    body.set("image_type", "message");
    body.set("image", file);
    const { image_key } = await client.call<{ image_key: string }>(ctx, "/im/v1/images", { body });
    return encode(type, { image_key });
  }
  body.set("file_type", FILE_TYPES[type]);
  body.set("file_name", filename);
  if (durationMs) body.set("duration", String(Math.ceil(durationMs)));
  body.set("file", file);
  const { file_key } = await client.call<{ file_key: string }>(ctx, "/im/v1/files", { body });
  return encode(type, { file_key });
}
