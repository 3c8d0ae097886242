import { SendwellError } from "@sendwell/core";
import type { Runtime } from "@sendwell/core/runtime";
import { type CheckedPayload, checkPayloads } from "./payloads.ts";
import type { BeforeSendEvent, BeforeSendHook } from "./request.ts";

const DEADLINE_MS = 30_000;

type HookHost = Pick<Runtime, "clock" | "halted">;

/** Returns the payloads that the hook lets through, as it wants them. */
export async function applyBeforeSend(
  host: HookHost,
  hook: BeforeSendHook,
  about: Omit<BeforeSendEvent, "payload">,
  payloads: readonly CheckedPayload[],
): Promise<CheckedPayload[]> {
  const kept = [];
  for (const original of payloads) {
    const payload = { ...original, media: [...original.media] };
    const decision = await inTime(host, hook({ ...about, payload }));
    if (decision === false) continue;
    kept.push(
      typeof decision === "string" ? { ...payload, text: decision } : (decision ?? payload),
    );
  }
  return checkPayloads(kept);
}

/** A hook that hangs must hold up neither its conversation nor the bot's stop. */
function inTime<Value>({ clock, halted }: HookHost, deciding: Value): Promise<Awaited<Value>> {
  const { promise, resolve, reject } = Promise.withResolvers<Awaited<Value>>();
  const stop = (): void =>
    reject(new SendwellError("not_running", "The bot stopped before beforeSend had answered."));
  const cancel = clock.after(DEADLINE_MS, () => {
    const problem = `beforeSend did not answer within ${DEADLINE_MS / 1000} s`;
    reject(new SendwellError("hook_timeout", `${problem}, so the message was refused.`));
  });
  if (halted.aborted) stop();
  halted.addEventListener("abort", stop);
  Promise.resolve(deciding).then(resolve, reject);
  return promise.finally(() => {
    cancel();
    halted.removeEventListener("abort", stop);
  });
}
