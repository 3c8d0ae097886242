import { type CheckedPayload, checkPayloads } from "./payloads.ts";
import type { BeforeSendEvent, BeforeSendHook } from "./request.ts";

/** Returns the payloads that the hook lets through, as it wants them. */
export async function applyBeforeSend(
  hook: BeforeSendHook,
  about: Omit<BeforeSendEvent, "payload">,
  payloads: readonly CheckedPayload[],
): Promise<CheckedPayload[]> {
  const kept = [];
  for (const original of payloads) {
    const payload = { ...original, media: [...original.media] };
    const decision = await hook({ ...about, payload });
    if (decision === false) continue;
    kept.push(
      typeof decision === "string" ? { ...payload, text: decision } : (decision ?? payload),
    );
  }
  return checkPayloads(kept);
}
