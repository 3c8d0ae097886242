import type { Event } from "nostr-tools/pure";
import type { AdapterContext } from "sendwell/channel-outbound";
import { mostHopeful } from "./errors.ts";
import type { Settings } from "./options.ts";
import { Relay } from "./relay.ts";

const IDLE_MS = 120_000;

interface Entry {
  relay: Promise<Relay>;
  close(): void;
  cancelClosing?(): void;
}

/** The connections that sending uses. Each is opened when it is needed, and closed when it is idle. */
export class Pool {
  readonly #ctx: AdapterContext;
  readonly #settings: Settings;
  readonly #entries = new Map<string, Entry>();

  /** Every connection ends with the context's signal. */
  constructor(ctx: AdapterContext, settings: Settings) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  relay(url: string): Promise<Relay> {
    const entry = this.#entries.get(url) ?? this.#open(url);
    entry.cancelClosing?.();
    entry.cancelClosing = this.#ctx.clock.after(IDLE_MS, entry.close, true);
    return entry.relay;
  }

  /** Offers the event to each relay, and resolves as soon as one holds it. */
  async publish(urls: readonly string[], event: Event): Promise<void> {
    try {
      await Promise.any(urls.map(async (url) => (await this.relay(url)).publish(event)));
    } catch (error) {
      throw mostHopeful((error as AggregateError).errors);
    }
  }

  #open(url: string): Entry {
    const { keys, relays, allowPrivateUrls } = this.#settings;
    const control = new AbortController();
    const signal = AbortSignal.any([this.#ctx.signal, control.signal]);
    const publicOnly = !allowPrivateUrls && !relays.includes(url);
    const entry: Entry = {
      relay: Relay.open({ ...this.#ctx, signal }, url, { keys, publicOnly }),
      close: () => {
        if (this.#entries.get(url) === entry) this.#entries.delete(url);
        entry.cancelClosing?.();
        control.abort();
      },
    };
    entry.relay.then(({ closed }) => closed).then(entry.close, entry.close);
    this.#entries.set(url, entry);
    return entry;
  }
}
