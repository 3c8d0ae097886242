import type { Account } from "./account.ts";
import { Abortable } from "./deadline.ts";
import type { Runtime } from "./runtime.ts";
import { type LinkHealth, supervise } from "./supervise.ts";
import { untilAborted } from "./waiting.ts";

const CONNECT_DEADLINE_MS = 180_000;
const DISCONNECT_DEADLINE_MS = 5000;

/** What a `Connector` tells its account. */
interface ConnectionListener {
  changed(health: LinkHealth): void;
  /** This process has stopped standing by. */
  tookOver(): void;
}

/** The life of one account's connection: standing by, connecting, reconnecting and closing. */
export class Connector {
  readonly #runtime: Runtime;
  readonly #account: Account;
  readonly #receiving: boolean;
  readonly #listener: ConnectionListener;

  constructor(
    runtime: Runtime,
    account: Account,
    receiving: boolean,
    listener: ConnectionListener,
  ) {
    this.#runtime = runtime;
    this.#account = account;
    this.#receiving = receiving;
    this.#listener = listener;
  }

  /** Resolves once the bot has halted and the connection has closed. */
  async run(): Promise<void> {
    const { halted, session } = this.#runtime;
    // A process that only stands by must not log in beside the one that delivers.
    const needsRole = session.exclusive || this.#account.adapter.singleSession;
    if (!needsRole) return this.#connectUntil(halted);
    while (!halted.aborted && (await this.#connectAsLeader()));
  }

  /** Keeps the role across reconnections, and until the connection has closed. Returns whether it was lost. */
  async #connectAsLeader(): Promise<boolean> {
    const { halted, session } = this.#runtime;
    const term = new AbortController();
    const resign = (): void => term.abort();
    if (!session.exclusive) this.#listener.changed({ status: "standby" });
    halted.addEventListener("abort", resign);
    const reign = await session
      .lead(`connect:${this.#account.key}`, term.signal)
      .catch(() => undefined);
    halted.removeEventListener("abort", resign);
    if (!reign) return false;
    this.#listener.changed({ status: "starting" });
    this.#listener.tookOver();
    await this.#connectUntil(AbortSignal.any([reign, halted]));
    // After a fatal failure, another worker's login would do the same harm.
    await Promise.race([untilAborted(reign), untilAborted(halted)]);
    resign();
    return true;
  }

  async #connectUntil(end: AbortSignal): Promise<void> {
    const { adapter } = this.#account;
    const { clock, events } = this.#runtime;
    await supervise({
      clock,
      signal: end,
      classify: (error) => this.#account.classify(error),
      run: (signal, up) => this.#connectOnce(signal, up),
      changed: (health) => {
        this.#listener.changed(health);
        const { failure } = health;
        if (failure)
          events.emit("account.down", { ...this.#account.names, part: "connection", failure });
      },
    });
    await new Abortable()
      .run(clock, DISCONNECT_DEADLINE_MS, () => adapter.disconnect?.())
      .catch(events.report);
  }

  async #connectOnce(signal: AbortSignal, up: () => void): Promise<void> {
    const loss = Promise.withResolvers<never>();
    const ctx = { ...this.#account.context(signal), receiving: this.#receiving, lost: loss.reject };
    await Promise.race([
      loss.promise,
      this.#account.call(CONNECT_DEADLINE_MS, () => this.#account.adapter.connect?.(ctx)),
    ]);
    this.#account.connected = signal;
    up();
    await Promise.race([loss.promise, untilAborted(signal)]);
  }
}
