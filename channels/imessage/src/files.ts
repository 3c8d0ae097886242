import { mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type AdapterContext,
  type ChannelMessage,
  DeliveryError,
  type MessageSendContext,
  type StoredMedia,
} from "sendwell/channel-outbound";

/** imsg takes a file by its path, so this lends it a private copy for the length of one call. */
export async function withFile<Value>(
  ctx: MessageSendContext,
  media: StoredMedia,
  use: (path: string) => Promise<Value>,
): Promise<Value> {
  // imsg refuses a path with a symbolic link in it, and macOS's temporary folder has one.
  const folder = await mkdtemp(join(await realpath(tmpdir()), "sendwell-")).catch(notWritten);
  try {
    const path = join(folder, media.filename.replace(/[/\\\p{Cc}]|^\.+$/gu, "_"));
    await writeFile(path, await ctx.readMedia(media)).catch(notWritten);
    return await use(path);
  } finally {
    // A folder that stays behind must not turn a send into a failure.
    await rm(folder, { recursive: true }).catch(() => {});
  }
}

function notWritten({ message }: Error): never {
  throw new DeliveryError(message, { kind: "transient", certainty: "not_sent" });
}

/** An attachment's id is its path on the Mac, so only those that came with the message are read. */
export async function download(
  { signal }: AdapterContext,
  id: string,
  message: ChannelMessage,
): Promise<Uint8Array> {
  if (message.attachments?.some((file) => file.id === id)) return readFile(id, { signal });
  throw new Error("It is not an attachment of this message");
}
