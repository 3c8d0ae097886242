import { type ChannelMessage, type MessageAttachment, SendwellError } from "@sendwell/core";
import { type Account, MAX_FILE_BYTES, readCapped, tooLarge } from "@sendwell/core/runtime";

const DEADLINE_MS = 300_000;

export async function downloadAttachment(
  account: Account,
  message: ChannelMessage,
  attachment: MessageAttachment,
): Promise<Uint8Array> {
  const { adapter } = account;
  if (!adapter.download) {
    throw new SendwellError(
      "unsupported",
      `The channel "${adapter.id}" cannot download attachments.`,
    );
  }
  if ((attachment.size ?? 0) > MAX_FILE_BYTES) throw tooLarge("The attachment", MAX_FILE_BYTES);
  try {
    return await account.call(DEADLINE_MS, async (call) => {
      const file = await adapter.download?.(account.context(call.signal), attachment.id, message);
      if (file instanceof Uint8Array) {
        if (file.length > MAX_FILE_BYTES) throw tooLarge("The attachment", MAX_FILE_BYTES);
        return file;
      }
      if (file?.ok) return readCapped(file.body, MAX_FILE_BYTES, "The attachment");
      await file?.body?.cancel();
      throw new Error(`The platform answered ${file?.status}`);
    });
  } catch (error) {
    if (error instanceof SendwellError) throw error;
    // The original error may hold a URL with the token in it.
    const reason = account.classify(error).message;
    throw new SendwellError("media_unavailable", `Cannot download the attachment: ${reason}`);
  }
}
