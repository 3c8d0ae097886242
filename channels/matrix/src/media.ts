import { createCipheriv, createHash, hash, randomBytes } from "node:crypto";
import { path } from "@sendwell/adapter-kit";
import {
  type ChannelMessage,
  DeliveryError,
  type MediaKind,
  type MessageAttachment,
  type MessageSendContext,
  type StoredMedia,
} from "sendwell/channel-outbound";
import type { CallContext, Client } from "./client.ts";
import { asContent, asText, type Content, type RoomEvent } from "./protocol.ts";

// In counter mode, one operation both encrypts and decrypts.
const CIPHER = "aes-256-ctr";
const VOICE = "org.matrix.msc3245.voice";
const AUDIO = "org.matrix.msc1767.audio";
const FILE_FIELDS = ["msgtype", "filename", "info", "url", "file", VOICE, AUDIO];
const KINDS: readonly MediaKind[] = ["image", "video", "audio", "file"];

/** Uploads a file, and gives the fields of a message that shows it. */
export async function upload(
  client: Client,
  ctx: MessageSendContext,
  media: StoredMedia,
  isEncrypted: boolean,
): Promise<Content> {
  const { kind, filename, mimeType } = media;
  const bytes = await ctx.readMedia(media);
  const sealed = isEncrypted ? encrypt(bytes) : undefined;
  // Of an encrypted file, the server learns neither the name nor the type.
  const response = await client.fetch(ctx, "/media/v3/upload", {
    body: sealed?.bytes ?? bytes,
    headers: { "content-type": sealed ? "application/octet-stream" : mimeType },
    query: { filename: sealed ? undefined : filename },
  });
  const { content_uri: url } = (await response.json()) as { content_uri: string };
  // An event may hold no fraction.
  const duration = media.durationMs && Math.round(media.durationMs);
  return {
    msgtype: kind === "voice" ? "m.audio" : `m.${kind}`,
    filename,
    info: { mimetype: mimeType, size: bytes.length, duration },
    ...(sealed ? { file: { ...sealed.secret, url } } : { url }),
    ...(kind === "voice" && { [VOICE]: {}, [AUDIO]: { duration } }),
  };
}

/** The fields of a message that show its file, if it has one. */
export function fileOf(content: Content): Content | undefined {
  if (!attachmentOf(content)) return undefined;
  return Object.fromEntries(FILE_FIELDS.map((name) => [name, content[name]]));
}

export function attachmentOf(content: Content): MessageAttachment | undefined {
  const kind = KINDS.find((one) => content.msgtype === `m.${one}`);
  const id = asText(asContent(content.file).url ?? content.url);
  if (!kind || !id) return undefined;
  const { mimetype, size } = asContent(content.info);
  return {
    kind: kind === "audio" && VOICE in content ? "voice" : kind,
    id,
    filename: asText(content.filename ?? content.body),
    mimeType: asText(mimetype),
    size: typeof size === "number" ? size : undefined,
  };
}

/** Fetches a message's file through our own server, whichever server holds it. */
export async function download(
  client: Client,
  ctx: CallContext,
  message: ChannelMessage,
): Promise<Response> {
  const { content } = message.raw as RoomEvent;
  const [, server, id] = /^mxc:\/\/([^/]+)\/([^/]+)$/.exec(attachmentOf(content)?.id ?? "") ?? [];
  if (!server || !id) {
    throw new DeliveryError("The file has no mxc:// address", { kind: "invalid_payload" });
  }
  const decrypt = content.file ? decryption(asContent(content.file)) : undefined;
  const response = await client.fetch(ctx, path`/client/v1/media/download/${server}/${id}`);
  return decrypt ? new Response(response.body?.pipeThrough(decrypt)) : response;
}

function encrypt(plain: Uint8Array): { bytes: Uint8Array; secret: Content } {
  const key = randomBytes(32);
  // The low half is the counter, and starts at zero.
  const iv = Buffer.concat([randomBytes(8)], 16);
  const bytes = createCipheriv(CIPHER, key, iv).update(plain);
  const k = key.toString("base64url");
  const secret = {
    v: "v2",
    key: { kty: "oct", alg: "A256CTR", key_ops: ["encrypt", "decrypt"], ext: true, k },
    iv: unpadded(iv.toString("base64")),
    hashes: { sha256: unpadded(hash("sha256", bytes, "base64")) },
  };
  return { bytes, secret };
}

/** A stream, so that the core can cap the size. It fails at its end if the file was changed. */
function decryption(secret: Content): TransformStream<Uint8Array, Uint8Array> {
  const decode = (value: unknown): Buffer => Buffer.from(asText(value) ?? "", "base64");
  const cipher = createCipheriv(CIPHER, decode(asContent(secret.key).k), decode(secret.iv));
  const digest = createHash("sha256");
  return new TransformStream({
    transform(chunk, output) {
      digest.update(chunk);
      output.enqueue(cipher.update(chunk));
    },
    flush() {
      if (digest.digest().equals(decode(asContent(secret.hashes).sha256))) return;
      throw new DeliveryError("The file does not match its hash", { kind: "invalid_payload" });
    },
  });
}

function unpadded(base64: string): string {
  return base64.replaceAll("=", "");
}
