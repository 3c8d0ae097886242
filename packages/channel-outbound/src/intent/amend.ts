import { type EntryWrite, SendwellError, type StoreSession } from "@sendwell/core";
import { isConflict } from "@sendwell/core/runtime";
import { type Intent, parseIntent, updateOf } from "./intent.ts";
import { isUnderWay } from "./result.ts";

/** Changes an intent, and returns other writes to go with it, or nothing to leave it alone. */
export type Amendment = (intent: Intent) => EntryWrite[] | undefined;

export async function loadIntent(
  store: Pick<StoreSession, "get">,
  intentId: string,
): Promise<Intent> {
  const row = await store.get("outbox", intentId);
  if (row) return parseIntent(row);
  throw new SendwellError("not_found", `There is no message ${intentId}. It may have been pruned.`);
}

/** Changes an intent from outside its lane, trying again if a worker changes it first. */
export async function amendIntent(
  store: Pick<StoreSession, "get" | "commit">,
  intentId: string,
  change: Amendment,
): Promise<{ intent: Intent; changed: boolean }> {
  for (;;) {
    const intent = await loadIntent(store, intentId);
    const wasQueued = intent.queued && isUnderWay(intent);
    const writes = change(intent);
    if (!writes) return { intent, changed: false };
    try {
      await store.commit([{ ...updateOf(intent), toBack: intent.queued && !wasQueued }, ...writes]);
      return { intent, changed: true };
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }
}
