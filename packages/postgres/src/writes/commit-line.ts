import { setTimeout as delay } from "node:timers/promises";
import { SendwellError } from "@sendwell/core";
import type { Connection, Database } from "../database.ts";
import { isDeadlock, isRefusal } from "../errors.ts";
import type { Settings } from "../options.ts";
import type { Answer, Batch } from "./batch.ts";

const RETRY_MS = 100;
const MIN_TRIES = 3;
const UNREACHABLE_GIVE_UP_MS = 5000;
const IN_DOUBT_GIVE_UP_MS = 30_000;
// Longer than the database waits for a lock, so that its own verdict comes first.
const ANSWER_TIMEOUT_MS = 6000;
const SLOWEST_BYTES_PER_MS = 1000;

/**
 * Sends a worker's batches, numbered and one at a time, over a connection of their own. The database
 * keeps its last answer, so a batch whose answer is lost is sent again and is still applied once.
 */
export class CommitLine {
  readonly #database: Database;
  readonly #statement: string;
  readonly #worker: string;
  readonly #lease: string;
  #connection: Connection | undefined;
  #lastSent = 0;
  #lastHeard = 0;

  constructor(database: Database, settings: Settings, worker: string) {
    this.#database = database;
    this.#statement = `SELECT "${settings.schema}".commit_batch($1, $2, $3, $4, $5, $6)::text AS answer`;
    this.#worker = worker;
    this.#lease = `${settings.leaseMs} milliseconds`;
  }

  /** Any error but `store_in_doubt` proves that nothing was stored. */
  async send(batch: Batch): Promise<Answer> {
    const [json, bytes] = batch.encode();
    const number = ++this.#lastSent;
    const values = [this.#worker, number, this.#lastHeard, this.#lease, json, bytes];
    const timeoutMs =
      ANSWER_TIMEOUT_MS + (json.length + (bytes?.length ?? 0)) / SLOWEST_BYTES_PER_MS;
    const began = performance.now();
    let inDoubt = false;
    for (let tries = 1; ; tries++) {
      let wasSent = false;
      try {
        if (!this.#connection?.isOpen) this.#connection = await this.#database.connect();
        wasSent = true;
        const rows = await this.#connection.query(this.#statement, values, timeoutMs);
        this.#lastHeard = number;
        return JSON.parse((rows[0] as { answer: string }).answer);
      } catch (error) {
        inDoubt ||= wasSent && !isRefusal(error);
        const waitedMs = performance.now() - began;
        if (inDoubt) {
          if (waitedMs > IN_DOUBT_GIVE_UP_MS && tries >= MIN_TRIES) throw this.#inDoubt(error);
        } else if ((wasSent && !isDeadlock(error)) || waitedMs > UNREACHABLE_GIVE_UP_MS) {
          throw error;
        }
        if (tries > 1) await delay(RETRY_MS);
      }
    }
  }

  close(): void {
    this.#connection?.giveBack();
  }

  #inDoubt(error: unknown): SendwellError {
    return new SendwellError(
      "store_in_doubt",
      `A commit went unanswered and may have been stored, so repeat a send only with its idempotencyKey. ${this.#database.explain(error).message}`,
    );
  }
}
