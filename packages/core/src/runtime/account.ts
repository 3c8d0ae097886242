import type { AdapterContext, AdapterState, ChannelMessageAdapter } from "../adapter/adapter.ts";
import { classifyFailure } from "../failure/classify.ts";
import { DeliveryError, type DeliveryFailure, type FailureVerdict } from "../failure/failure.ts";
import type { Json } from "../model/json.ts";
import type { EntryWrite } from "../store/store.ts";
import { createAdapterState } from "./adapter-state.ts";
import { BusyMap } from "./busy-map.ts";
import { Connector } from "./connector.ts";
import { Abortable } from "./deadline.ts";
import { EntrySpace } from "./entries.ts";
import type { AccountEvent } from "./events.ts";
import { Reception } from "./reception.ts";
import type { Runtime } from "./runtime.ts";
import type { LinkHealth } from "./supervise.ts";
import { Notifier } from "./waiting.ts";

const DEFAULT_DEADLINE_MS = 30_000;

/** One adapter at work: its calls in flight, its private state and how its connection stands. */
export class Account {
  readonly adapter: ChannelMessageAdapter;
  readonly names: AccountEvent;
  /** `channel/account`, which starts the key of each of its lanes. */
  readonly key: string;
  readonly state: AdapterState;
  /** Fires when the connection's state changes, and when the bot halts. */
  readonly changed: Notifier;
  connection: LinkHealth;
  /** Set while a socket or a poll is supervised. */
  receiver: LinkHealth | undefined;
  readonly reception: Reception;
  /** Aborts when the present connection ends. */
  connected: AbortSignal;
  readonly #runtime: Runtime;
  readonly #entries: EntrySpace<Json>;
  readonly #calls = new BusyMap<Abortable, true>();
  readonly #takeOverListeners: (() => void)[] = [];
  readonly #connectedListeners: (() => void)[] = [];

  constructor(runtime: Runtime, adapter: ChannelMessageAdapter) {
    this.#runtime = runtime;
    this.adapter = adapter;
    this.names = { channel: adapter.id, accountId: adapter.accountId ?? "default" };
    this.key = `${this.names.channel}/${this.names.accountId}`;
    this.changed = new Notifier(runtime.clock);
    this.reception = new Reception(runtime.clock);
    this.connection = { status: adapter.connect ? "starting" : "up" };
    this.connected = runtime.halted;
    this.#entries = new EntrySpace(runtime, `private:${this.key}`);
    this.state = createAdapterState(runtime, this.key, this.#entries);
  }

  /** The channel's deadline for a call that carries no files. */
  get deadlineMs(): number {
    return this.adapter.send.deadlineMs ?? DEFAULT_DEADLINE_MS;
  }

  /** Whether another worker has the account's only session, and so all of its work. */
  get standsBy(): boolean {
    return this.connection.status === "standby";
  }

  /** A write to the private state, for the caller to commit with something else. */
  stateWrite(key: string, value: Json, ttlMs?: number): EntryWrite {
    return this.#entries.put(key, value, ttlMs);
  }

  context(signal: AbortSignal): AdapterContext {
    return { signal, state: this.state, clock: this.#runtime.clock };
  }

  /** Calls the adapter, and gives up at the deadline or when the bot halts. */
  async call<Value>(
    deadlineMs: number,
    work: (call: Abortable) => Value | Promise<Value>,
  ): Promise<Value> {
    const call = new Abortable();
    if (this.#runtime.halted.aborted) call.abort(stopped());
    this.#calls.set(call, true);
    try {
      return await call.run(this.#runtime.clock, deadlineMs, () => work(call));
    } finally {
      this.#calls.delete(call);
    }
  }

  /** Classifies an error from this adapter, with every credential cut from its text. */
  classify(error: unknown): DeliveryFailure {
    const failure = classifyFailure(error, this.#verdict(error));
    return { ...failure, message: this.#runtime.redact(failure.message) };
  }

  onConnected(listener: () => void): void {
    this.#connectedListeners.push(listener);
  }

  /** Calls back each time that this process stops standing by. */
  onTakeOver(listener: () => void): void {
    this.#takeOverListeners.push(listener);
  }

  /** Resolves when the first try at connecting has ended either way, or at the deadline. */
  async untilStarted(deadline: number): Promise<void> {
    while (this.connection.status === "starting" && this.#runtime.clock.now() < deadline) {
      await this.changed.wait(deadline);
    }
  }

  /** Keeps the adapter connected until the bot halts. */
  async stayConnected(receiving: boolean): Promise<void> {
    this.#runtime.halted.addEventListener("abort", () => {
      for (const call of this.#calls.keys()) call.abort(stopped());
      this.changed.notify();
    });
    if (!this.adapter.connect) return;
    const connector = new Connector(this.#runtime, this, receiving, {
      changed: (health) => this.#setConnection(health),
      tookOver: () => {
        for (const listener of this.#takeOverListeners) listener();
      },
    });
    await connector.run();
  }

  #setConnection(health: LinkHealth): void {
    this.connection = health;
    if (health.status === "up") for (const listener of this.#connectedListeners) listener();
    this.changed.notify();
  }

  #verdict(error: unknown): FailureVerdict | undefined {
    if (error instanceof DeliveryError) return error.verdict;
    try {
      return this.adapter.send.classifyError?.(error);
    } catch {
      return { kind: "unknown" };
    }
  }
}

function stopped(): DeliveryError {
  return new DeliveryError("The bot stopped before the platform answered", { kind: "transient" });
}
