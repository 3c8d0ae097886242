import { cancellation, storedPauses, WHOLE_ACCOUNT } from "@sendwell/channel-outbound/runtime";
import type { DeliveryFailure, EntryWrite } from "@sendwell/core";
import { type AccountName, accountsOf, movesOf } from "./filter.ts";
import type { Host } from "./host.ts";

/** What to pause or resume. Without `chat`, the whole account. Without `channel`, every account. */
export interface PauseScope extends Partial<AccountName> {
  chat?: string | number;
}

async function scopeIn(host: Host, key: string, { chat }: PauseScope): Promise<string> {
  if (chat === undefined) return WHOLE_ACCOUNT;
  return (await movesOf(host, key)).current({ kind: "direct", id: String(chat).trim() }).id;
}

export async function pause(host: Host, scope: PauseScope, reason?: string): Promise<string[]> {
  const failure: DeliveryFailure = {
    ...cancellation(reason?.trim() || "An operator paused it"),
    scope: scope.chat === undefined ? "account" : "conversation",
  };
  const keys = await accountsOf(host, scope);
  const writes = keys.map(async (key) =>
    storedPauses(host, key).put(await scopeIn(host, key, scope), { failure }),
  );
  await host.session.commit(await Promise.all(writes));
  return keys;
}

export async function resume(host: Host, scope: PauseScope): Promise<string[]> {
  const resumed = new Set<string>();
  const writes: EntryWrite[] = [];
  for (const key of await accountsOf(host, scope)) {
    const pauses = storedPauses(host, key);
    const wanted = await scopeIn(host, key, scope);
    for (const paused of (await pauses.list()).keys()) {
      if (scope.chat !== undefined && paused !== wanted) continue;
      resumed.add(key);
      writes.push(pauses.remove(paused));
    }
  }
  if (writes.length > 0) await host.session.commit(writes);
  return [...resumed];
}
