import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { AdapterState, Json } from "sendwell/channel-outbound";
import {
  createDatabase,
  type Database,
  databaseNamed,
  deleteDatabase,
  type Row,
  type Schema,
  schemaOf,
  watch,
} from "./indexed-db.ts";

const SCHEMA = "schema";
const REVISION = "revision";
const ROW = "row:";
const ROOM_KEYS = "inbound_group_sessions3";

/**
 * The encryption library's database. It lives in memory, and `save` copies what has changed to the
 * account's private state in one commit, so a crash leaves a state that the library was really in.
 */
export class KeyStore {
  /** The store name to give the library. */
  readonly name = `sendwell-${randomUUID()}`;
  readonly #databaseName = `${this.name}::matrix-sdk-crypto`;
  readonly #state: AdapterState;
  readonly #prefix: string;
  readonly #changes = new Map<string, Json | undefined>();
  #revision: Json | undefined;

  constructor(state: AdapterState, prefix: string) {
    this.#state = state;
    this.#prefix = prefix;
  }

  /** Restores the database as it was saved, and lets `openLibrary` create or migrate it. */
  async open<Library>(openLibrary: () => Promise<Library>): Promise<Library> {
    const saved = await this.#state.list(this.#prefix);
    const schema = saved.get(this.#prefix + SCHEMA) as Schema | undefined;
    const savedRows = [...saved].filter(([key]) => key.startsWith(this.#prefix + ROW));
    const rows = savedRows.map(([, row]): Row => deserialize(Buffer.from(row as string, "base64")));
    this.#revision = saved.get(this.#prefix + REVISION);
    if (schema) await createDatabase(this.#databaseName, schema, rows);

    const library = await openLibrary();
    for (const [key] of savedRows) this.#changes.set(key, undefined);
    this.#follow(databaseNamed(this.#databaseName));
    for (const [key, value] of this.#changes) {
      if (JSON.stringify(value) === JSON.stringify(saved.get(key))) this.#changes.delete(key);
    }
    return library;
  }

  /** Whether another worker has saved since, so that this copy must not be used. */
  async isStale(): Promise<boolean> {
    return (await this.#state.get(this.#prefix + REVISION)) !== this.#revision;
  }

  async save(): Promise<void> {
    if (this.#changes.size === 0) return;
    const changes = new Map(this.#changes);
    const revision = randomUUID();
    await this.#state.update(new Map(changes).set(this.#prefix + REVISION, revision));
    this.#revision = revision;
    for (const [key, value] of changes) {
      if (this.#changes.get(key) === value) this.#changes.delete(key);
    }
  }

  /** The library has no call for this, so its rows are named as it names them. */
  removeRoomKeys(roomId: string, sessionIds: string[]): void {
    const rows = databaseNamed(this.#databaseName).rawObjectStores.get(ROOM_KEYS);
    for (const id of sessionIds) rows?.deleteRecord(`${roomId}\u001d${id}`);
  }

  close(): void {
    deleteDatabase(this.#databaseName);
  }

  #follow(database: Database): void {
    this.#changes.set(this.#prefix + SCHEMA, schemaOf(database));
    watch(database, (row, isGone) => {
      const key = this.#prefix + ROW + JSON.stringify([row.store, row.key]);
      this.#changes.set(key, isGone ? undefined : serialize(row).toString("base64"));
    });
  }
}
