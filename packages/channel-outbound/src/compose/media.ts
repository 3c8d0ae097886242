import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import {
  type ChannelMessageAdapter,
  type MediaInput,
  type MediaKind,
  SendwellError,
  type StoredMedia,
} from "@sendwell/core";
import { describeError, MAX_FILE_BYTES, tooLarge } from "@sendwell/core/runtime";
import mime from "mime";
import { type DownloadRules, download } from "./download.ts";

const UNKNOWN_TYPE = "application/octet-stream";
const PHOTO_TYPES = /^image\/(jpeg|png|gif|webp)$/;

/** Describes a file, and adds its bytes to `blobs` unless the platform will fetch them itself. */
export async function loadMedia(
  file: MediaInput,
  adapter: ChannelMessageAdapter,
  access: Omit<DownloadRules, "maxBytes">,
  blobs: Uint8Array[],
): Promise<StoredMedia> {
  const { takes = "bytes", maxBytes = MAX_FILE_BYTES } = adapter.render?.media ?? {};
  const name = nameOf(file);
  if (file.url && takes !== "bytes") return { ...describe(file, name), url: file.url };
  if (takes === "url") {
    throw new SendwellError(
      "unsupported",
      `The channel "${adapter.id}" takes media only by URL. Give a url, or set its publishMedia option.`,
    );
  }
  const rules = { ...access, maxBytes: Math.min(maxBytes, MAX_FILE_BYTES) };
  const { data, mimeType } = await readBytes(file, rules).catch((error: unknown) => {
    if (error instanceof SendwellError) throw error;
    const source = file.url ? `${name} from ${new URL(file.url).host}` : file.path;
    throw new SendwellError("media_unavailable", `Cannot read ${source}: ${describeError(error)}.`);
  });
  if (data.length > rules.maxBytes) throw tooLarge("The file", rules.maxBytes);
  if (data.length === 0) throw new SendwellError("invalid_message", `${name} is empty.`);
  return { ...describe(file, name, mimeType), size: data.length, blob: blobs.push(data) - 1 };
}

async function readBytes(
  file: MediaInput,
  rules: DownloadRules,
): Promise<{ data: Uint8Array; mimeType?: string }> {
  if (file.data) return { data: file.data };
  if (file.url) return download(file.url, rules);
  const path = file.path as string;
  const info = await stat(path);
  // A pipe or a device could be read for ever.
  if (!info.isFile()) throw new Error("it is not a regular file");
  if (info.size > rules.maxBytes) throw tooLarge("The file", rules.maxBytes);
  return { data: await readFile(path) };
}

function nameOf(file: MediaInput): string {
  const source = file.url ? decodePercent(new URL(file.url).pathname) : file.path;
  // Names end up in multipart headers.
  const name = basename(file.filename ?? source ?? "")
    .replace(/[\p{Cc}"\\]/gu, "_")
    .trim();
  const extension = file.mimeType && mime.getExtension(file.mimeType);
  return name || (extension ? `file.${extension}` : "file");
}

function describe(file: MediaInput, filename: string, servedAs?: string): StoredMedia {
  const mimeType = file.mimeType ?? mime.getType(filename) ?? servedAs ?? UNKNOWN_TYPE;
  const { alt, durationMs } = file;
  return { kind: file.kind ?? kindOf(mimeType), filename, mimeType, alt, durationMs };
}

function kindOf(mimeType: string): MediaKind {
  if (PHOTO_TYPES.test(mimeType)) return "image";
  if (mimeType.startsWith("video/")) return "video";
  return mimeType.startsWith("audio/") ? "audio" : "file";
}
