import type { AdapterState } from "../adapter/adapter.ts";
import type { Json } from "../model/json.ts";
import type { EntrySpace } from "./entries.ts";
import { createLock } from "./lock.ts";
import type { Runtime } from "./runtime.ts";

/** An account's private storage as its adapter sees it. Each write is a commit of its own. */
export function createAdapterState(
  runtime: Runtime,
  accountKey: string,
  entries: EntrySpace<Json>,
): AdapterState {
  return {
    get: entries.get.bind(entries) as AdapterState["get"],
    list: entries.list.bind(entries) as AdapterState["list"],
    set: async (key, value, options) => {
      await runtime.session.commit([entries.put(key, value, options?.ttlMs)]);
    },
    delete: async (key) => {
      await runtime.session.commit([entries.remove(key)]);
    },
    update: async (changes) => {
      const writes = [...changes].map(([key, value]) =>
        value === undefined ? entries.remove(key) : entries.put(key, value),
      );
      await runtime.session.commit(writes);
    },
    locked: createLock(runtime, `state:${accountKey}`),
  };
}
