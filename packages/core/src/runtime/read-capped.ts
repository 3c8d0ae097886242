import { SendwellError } from "../model/error.ts";

/** The largest file that is sent or downloaded. */
export const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** The most text, as UTF-8, that one message holds. */
export const MAX_TEXT_BYTES = 1024 * 1024;

/** The refusal for anything over a limit. */
export function tooLarge(what: string, maxBytes: number): SendwellError {
  const megabytes = Number((maxBytes / 1024 / 1024).toFixed(2));
  return new SendwellError("too_large", `${what} is larger than the limit of ${megabytes} MB.`);
}

/** Reads a stream whole, and stops with `too_large` as soon as it passes the limit. */
export async function readCapped(
  stream: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
  what: string,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(what, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
