import type { EntryWrite, StoreSession } from "../store/store.ts";
import type { Clock } from "./clock.ts";

/** What entries are read through: a bot's runtime, or an inspector's view. */
export interface EntryHost {
  session: Pick<StoreSession, "getEntry" | "listEntries">;
  clock: Clock;
}

/** A typed view of one space of the store's entries. */
export class EntrySpace<Value> {
  readonly #host: EntryHost;
  readonly #space: string;
  readonly #announce: boolean | undefined;

  /** `announce` is for a space of which every process keeps a copy. */
  constructor(host: EntryHost, space: string, options: { announce?: boolean } = {}) {
    this.#host = host;
    this.#space = space;
    this.#announce = options.announce;
  }

  async get(key: string): Promise<Value | undefined> {
    const json = await this.#host.session.getEntry(this.#space, key, this.#host.clock.now());
    return json === undefined ? undefined : JSON.parse(json);
  }

  async list(prefix = ""): Promise<Map<string, Value>> {
    const entries = await this.#host.session.listEntries(
      this.#space,
      prefix,
      this.#host.clock.now(),
    );
    return new Map([...entries].map(([key, json]) => [key, JSON.parse(json)]));
  }

  /** Returns the write, for the caller to commit. */
  put(key: string, value: Value, ttlMs?: number): EntryWrite {
    const expiresAt = ttlMs === undefined ? undefined : Math.ceil(this.#host.clock.now() + ttlMs);
    const json = JSON.stringify(value);
    return { op: "put", space: this.#space, key, value: json, expiresAt, announce: this.#announce };
  }

  /** Returns the write, for the caller to commit. */
  remove(key: string): EntryWrite {
    return { op: "remove", space: this.#space, key, announce: this.#announce };
  }
}
