import { once } from "node:events";
import type { DatabaseSync } from "node:sqlite";
import { isBusy } from "./errors.ts";

/**
 * The right to deliver from one file. It is an open transaction on a second, empty database, which
 * is a portable way to hold a lock that the operating system frees when the process dies.
 */
export class DeliveryLock {
  readonly #db: DatabaseSync;
  readonly #events = new EventTarget();
  held = false;

  constructor(db: DatabaseSync) {
    this.#db = db;
  }

  /** Returns whether this call took the lock. */
  tryAcquire(): boolean {
    if (this.held) return false;
    try {
      this.#db.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    } catch (error) {
      if (isBusy(error)) return false;
      throw error;
    }
    this.held = true;
    this.#events.dispatchEvent(new Event("held"));
    return true;
  }

  async whenHeld(signal: AbortSignal): Promise<void> {
    if (!this.held) await once(this.#events, "held", { signal });
  }

  release(): void {
    this.held = false;
    this.#db.close();
  }
}
