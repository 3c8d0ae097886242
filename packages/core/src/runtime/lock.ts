import type { AdapterState } from "../adapter/adapter.ts";
import type { StoreSession } from "../store/store.ts";

/** Makes a lock that has one holder at a time, in this process and among the store's workers. */
export function createLock(host: { session: StoreSession }, role: string): AdapterState["locked"] {
  let last: Promise<unknown> = Promise.resolve();

  async function hold<Value>(
    signal: AbortSignal,
    work: (held: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    signal.throwIfAborted();
    if (host.session.exclusive) return work(signal);
    const done = new AbortController();
    try {
      return await work(await host.session.lead(role, AbortSignal.any([signal, done.signal])));
    } finally {
      done.abort();
    }
  }

  return (signal, work) => {
    const turn = last.then(() => hold(signal, work));
    last = turn.catch(() => {});
    return turn;
  };
}
