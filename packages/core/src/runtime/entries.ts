import type { EntryWrite, StoreSession } from "../store/store.ts";
import type { Clock } from "./clock.ts";

/** A typed view of one space of the store's entries. */
export class EntrySpace<Value> {
  readonly #host: { session: StoreSession; clock: Clock };
  readonly #space: string;

  constructor(host: { session: StoreSession; clock: Clock }, space: string) {
    this.#host = host;
    this.#space = space;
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
    return { op: "put", space: this.#space, key, value: JSON.stringify(value), expiresAt };
  }

  /** Returns the write, for the caller to commit. */
  remove(key: string): EntryWrite {
    return { op: "remove", space: this.#space, key };
  }
}
