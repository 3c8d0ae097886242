import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import { mediaUrl, type PublishMedia } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  downloadUrl,
  MAX_FILE_BYTES,
  type MessageSendContext,
  type StoredMedia,
} from "sendwell/channel-outbound";
import { type Letter, tagOf } from "./envelope.ts";

const CIPHER = "aes-256-gcm";
const AUTH_TAG_BYTES = 16;

/** Encrypts and publishes a file, and gives the content and tags of its kind 15 message. */
export async function publishFile(
  ctx: MessageSendContext,
  media: StoredMedia,
  publish: PublishMedia,
): Promise<Pick<Letter, "content" | "tags">> {
  const [key, nonce] = [randomBytes(32), randomBytes(12)];
  const tags = Object.entries({
    "file-type": media.mimeType,
    "encryption-algorithm": "aes-gcm",
    "decryption-key": key.toString("hex"),
    "decryption-nonce": nonce.toString("hex"),
  });
  // The host learns neither the file's name nor its type.
  const content = await mediaUrl(ctx, { ...media, url: undefined }, ({ data: plain, signal }) => {
    const cipher = createCipheriv(CIPHER, key, nonce);
    const data = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    const digest = hash("sha256", data);
    tags.push(["x", digest], ["ox", hash("sha256", plain)], ["size", String(data.length)]);
    return publish({ data, filename: digest, mimeType: "application/octet-stream", signal });
  });
  return { content, tags };
}

/** Fetches and decrypts the file of a kind 15 message. */
export async function downloadFile(
  { signal }: AdapterContext,
  letter: Letter,
  allowPrivateUrls: boolean,
): Promise<Uint8Array> {
  const bytesOf = (tag: string): Buffer => Buffer.from(tagOf(letter, tag) ?? "", "hex");
  const decipher = createDecipheriv(
    CIPHER,
    bytesOf("decryption-key"),
    bytesOf("decryption-nonce"),
    {
      authTagLength: AUTH_TAG_BYTES,
    },
  );
  const rules = { maxBytes: MAX_FILE_BYTES, allowPrivateUrls, signal };
  const { data } = await downloadUrl(letter.content, rules);
  decipher.setAuthTag(data.subarray(-AUTH_TAG_BYTES));
  return Buffer.concat([decipher.update(data.subarray(0, -AUTH_TAG_BYTES)), decipher.final()]);
}
