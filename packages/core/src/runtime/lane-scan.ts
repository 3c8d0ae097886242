import type { LanesOptions } from "./lanes.ts";
import { STORE_RETRY_MS } from "./persist.ts";

const LANES_PER_PAGE = 500;

/** Who a scan works for. */
interface ScanListener {
  hasRoom(): boolean;
  found(lane: string): void;
  /** The scan has ended, failed or run out of room. */
  paused(): void;
}

/** Pages through the store for one account's lanes that have queued rows. */
export class LaneScan {
  isRunning = false;
  readonly #options: LanesOptions;
  readonly #listener: ScanListener;
  /** The last lane that was read, while a scan is unfinished. */
  #after: string | undefined;
  #again = false;

  constructor(options: LanesOptions, listener: ScanListener) {
    this.#options = options;
    this.#listener = listener;
  }

  /** Scans from the start: now, or when the unfinished scan has ended. */
  request(): void {
    if (this.#after === undefined) this.#after = "";
    else this.#again = true;
    this.goOn();
  }

  /** Goes on with an unfinished scan, if there is one. */
  goOn(): void {
    if (this.#after !== undefined && !this.isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    const { session, queue, account, clock, report } = this.#options;
    const prefix = `${account.key}/`;
    this.isRunning = true;
    try {
      while (this.#after !== undefined && this.#listener.hasRoom()) {
        const keys = await session.lanes(queue, prefix, this.#after, LANES_PER_PAGE);
        for (const key of keys) this.#listener.found(key);
        if (keys.length === LANES_PER_PAGE) {
          this.#after = keys.at(-1);
          await new Promise(setImmediate);
        } else {
          this.#after = this.#again ? "" : undefined;
          this.#again = false;
        }
      }
    } catch (error) {
      report(error);
      clock.after(STORE_RETRY_MS, () => this.goOn(), true);
    }
    this.isRunning = false;
    this.#listener.paused();
  }
}
