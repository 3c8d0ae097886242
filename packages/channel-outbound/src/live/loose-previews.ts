import { type CheckedPayload, checkPayloads } from "../compose/payloads.ts";
import type { Outbox } from "../outbox/outbox.ts";
import { LiveMessage } from "./live-message.ts";
import { previewRecords } from "./record.ts";

/** Starts the key of a preview that belongs to no inbound event, and that no rerun will take over. */
export const LOOSE_PREVIEW = "loose/";

/** Removes the loose previews that an earlier process left. */
export async function removeLoosePreviews(outbox: Outbox): Promise<void> {
  const { runtime } = outbox;
  const records = previewRecords(runtime);
  const { session, halted } = runtime;
  // Among several workers, a preview that began after this one's start may be a live worker's.
  const atStart = session.exclusive ? undefined : await records.list(LOOSE_PREVIEW);
  if (atStart?.size === 0) return;
  await session.lead("loose-previews", halted);
  for (const key of (atStart ?? (await records.list(LOOSE_PREVIEW))).keys()) {
    // While this process stood by, its owner may have finished it.
    const record = await records.get(key);
    const account = runtime.accounts.find(
      ({ names }) =>
        names.channel === record?.message.channel && names.accountId === record.message.accountId,
    );
    if (!record || !account) continue;
    const sender = outbox.senderOf(account);
    const { message } = record;
    if (outbox.previews.has(sender.moves.laneOf(message.target), key)) continue;
    const hints = checkPayloads("")[0] as CheckedPayload;
    const live = new LiveMessage(outbox, {
      sender,
      message,
      owner: { key },
      hints,
      preference: "off",
      takesOver: record,
    });
    await live.discard();
  }
}
