import { hash } from "node:crypto";
import { request } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  type ChannelMessage,
  MAX_FILE_BYTES,
  readCapped,
  SendwellError,
} from "sendwell/channel-outbound";
import { findMessage } from "./archive.ts";
import { loadBaileys } from "./baileys.ts";
import { fileOf } from "./events.ts";

const MAC_BYTES = 10;

/** Fetches and decrypts a received file. The sender writes its URL, so only the path is believed. */
export async function download(
  { state, signal }: AdapterContext,
  { id, target }: ChannelMessage,
  mediaRoot: string,
): Promise<Uint8Array> {
  const baileys = await loadBaileys();
  const kept = await findMessage(baileys, state, id, target.id);
  const found = fileOf(baileys.normalizeMessageContent(kept?.message) ?? {});
  if (!found?.file.directPath?.startsWith("/")) throw unavailable("has no known address");
  const { directPath, mediaKey, fileSha256 } = found.file;

  const { body } = await request(mediaRoot + directPath, { signal });
  const sealed = await readCapped(body, MAX_FILE_BYTES, "The file");
  const { cipherKey, iv } = await baileys.getMediaKeys(mediaKey, found.type);
  const bytes = baileys.aesDecryptWithIV(sealed.subarray(0, -MAC_BYTES), cipherKey, iv);
  if (fileSha256 && hash("sha256", bytes, "buffer").equals(fileSha256)) return bytes;
  throw unavailable("is not the one that was sent");
}

function unavailable(problem: string): SendwellError {
  return new SendwellError("media_unavailable", `The file ${problem}.`);
}
