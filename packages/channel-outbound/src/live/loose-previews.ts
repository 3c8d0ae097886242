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
  const found = await records.list(LOOSE_PREVIEW);
  if (found.size === 0) return;
  await runtime.session.lead("loose-previews", runtime.halted);
  for (const key of found.keys()) {
    // While this process stood by, its owner may have finished it.
    const record = await records.get(key);
    const account = runtime.accounts.find(
      ({ names }) =>
        names.channel === record?.message.channel && names.accountId === record.message.accountId,
    );
    if (!record || !account) continue;
    const sender = outbox.senderOf(account);
    const { message } = record;
    const hints = checkPayloads("")[0] as CheckedPayload;
    const owner = { key, fence: () => [] };
    const live = new LiveMessage(outbox, {
      sender,
      message,
      owner,
      hints,
      preference: "off",
      takesOver: record,
    });
    await live.finish({ sender, target: message.target, payloads: [], options: { waitMs: 0 } });
  }
}
