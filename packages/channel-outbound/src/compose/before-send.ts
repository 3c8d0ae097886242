import { SendwellError } from "@sendwell/core";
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

/** A hook that hangs must not keep the bot from stopping. */
export function unlessStopped<Value>(
  deciding: Promise<Value>,
  halted: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      reject(new SendwellError("not_running", "The bot stopped before beforeSend had answered."));
    if (halted.aborted) giveUp();
    halted.addEventListener("abort", giveUp);
    deciding.then(resolve, reject).finally(() => halted.removeEventListener("abort", giveUp));
  });
}
