import { type Connection, Database } from "../database.ts";
import type { Settings } from "../options.ts";
import { decodeNews, type News } from "./news.ts";

const ANSWER_TIMEOUT_MS = 5000;

/** The connection on which a worker hears the others. */
export class Subscription {
  readonly #database: Database;
  readonly #isDirect: boolean;
  readonly #channel: string;
  readonly #hear: (news: News) => void;
  #connection: Connection | undefined;
  #checking: Promise<void> | undefined;
  #hasEnded = false;

  constructor(shared: Database, settings: Settings, hear: (news: News) => void) {
    const { listenUrl, schema } = settings;
    this.#database = listenUrl === undefined ? shared : new Database(listenUrl);
    this.#isDirect = listenUrl !== undefined;
    this.#channel = schema;
    this.#hear = hear;
  }

  get isListening(): boolean {
    return this.#connection?.isOpen ?? false;
  }

  /** Connects, or makes sure that the connection still answers. */
  check(): Promise<void> {
    this.#checking ??= this.#check()
      .catch((error) => Promise.reject(this.#database.explain(error)))
      .finally(() => {
        this.#checking = undefined;
      });
    return this.#checking;
  }

  async close(): Promise<void> {
    this.#hasEnded = true;
    this.#connection?.discard();
    await this.#checking?.catch(() => {});
    this.#connection?.discard();
    if (this.#isDirect) await this.#database.close();
  }

  async #check(): Promise<void> {
    if (this.#hasEnded) return;
    if (this.#connection?.isOpen) {
      await this.#connection.query("SELECT", undefined, ANSWER_TIMEOUT_MS);
      return;
    }
    const connection = await this.#database.connect();
    if (!this.#isDirect && (await isBehindPooler(connection))) {
      this.#hasEnded = true;
      return connection.giveBack();
    }
    connection.client.on("notification", ({ payload }) => this.#hear(decodeNews(payload)));
    await connection.query(`LISTEN "${this.#channel}"`, undefined, ANSWER_TIMEOUT_MS);
    const wasDeaf = this.#connection !== undefined;
    this.#connection = connection;
    if (wasDeaf) this.#hear({ everything: true, lanes: [], ended: [] });
  }
}

// A pooler greets its clients with a process id of its own making. LISTEN would appear to work
// there, and stay behind on a server connection that goes to other clients.
async function isBehindPooler(connection: Connection): Promise<boolean> {
  const query = "SELECT pg_backend_pid() AS pid";
  const [row] = await connection.query<{ pid: number }>(query, undefined, ANSWER_TIMEOUT_MS);
  return row?.pid !== (connection.client as { processID?: number }).processID;
}
