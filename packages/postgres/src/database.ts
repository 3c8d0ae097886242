import type { SendwellError } from "@sendwell/core";
import pg, { type Pool, type PoolClient } from "pg";
import { passwordsOf, toStoreError } from "./errors.ts";

const POOL_SIZE = 6;
const CONNECT_TIMEOUT_MS = 10_000;
const READ_TIMEOUT_MS = 60_000;

const ignore = (): void => {};

/** A connection that is out of its pool. */
export class Connection {
  readonly client: PoolClient;
  isOpen = true;
  readonly #onError = (): void => this.discard();

  constructor(client: PoolClient) {
    this.client = client;
    client.on("error", this.#onError);
  }

  /** No statement is named, so none depends on which server connection a pooler picks. */
  query<Row>(text: string, values?: unknown[], timeoutMs = READ_TIMEOUT_MS): Promise<Row[]> {
    // Not pg's promise or its `query_timeout`. V8 makes their closures in the old heap, where they
    // keep every query's values and rows until a full collection.
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        this.discard();
        reject(error);
      };
      const timer = setTimeout(() => fail(new Error("it did not answer in time")), timeoutMs);
      this.client.query({ text, values }, (error: Error | null, result) => {
        clearTimeout(timer);
        if (error) fail(error);
        else resolve(result.rows);
      });
    });
  }

  giveBack(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.client.off("error", this.#onError).release();
  }

  discard(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.client.release(true);
  }
}

/** A pool, the store's own or the caller's, whose errors are safe to show. */
export class Database {
  readonly #pool: Pool;
  readonly #ownsPool: boolean;
  readonly #passwords: string[];

  constructor(source: string | Pool) {
    this.#ownsPool = typeof source === "string";
    this.#passwords = passwordsOf(source);
    this.#pool = typeof source === "string" ? createPool(source) : source;
    // An idle connection that breaks is replaced. Unheard, its error would end the process.
    this.#pool.on("error", ignore);
  }

  /** The caller's pool may have no timeout of its own. */
  connect(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new Error("no connection became free in time"));
      }, CONNECT_TIMEOUT_MS);
      // A callback, so that the connection is never without a listener for its errors.
      this.#pool.connect((error, client) => {
        clearTimeout(timer);
        if (!client) reject(error);
        else if (isLate) client.release();
        else resolve(new Connection(client));
      });
    });
  }

  async use<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    let connection: Connection | undefined;
    try {
      connection = await this.connect();
      return await work(connection);
    } catch (error) {
      // It may be in the middle of a transaction.
      connection?.discard();
      throw this.explain(error);
    } finally {
      connection?.giveBack();
    }
  }

  query<Row>(text: string, values?: unknown[], timeoutMs?: number): Promise<Row[]> {
    return this.use((connection) => connection.query<Row>(text, values, timeoutMs));
  }

  explain(error: unknown): SendwellError {
    return toStoreError(error, this.#passwords);
  }

  async close(): Promise<void> {
    if (this.#ownsPool) await this.#pool.end();
    else this.#pool.off("error", ignore);
  }
}

function createPool(connectionString: string): Pool {
  return new pg.Pool({
    connectionString,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: "sendwell",
  });
}
