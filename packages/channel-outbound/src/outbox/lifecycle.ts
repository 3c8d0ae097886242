import type { RuntimeOptions } from "@sendwell/core";
import { type Emitter, numberOption, Runtime } from "@sendwell/core/runtime";
import { removeLoosePreviews } from "../live/loose-previews.ts";
import { keepReporting } from "./health.ts";
import { Outbox, type OutboxOptions } from "./outbox.ts";
import { Visits, WIND_DOWN_SHARE } from "./visits.ts";

const DEFAULT_DRAIN_MS = 10_000;

/** What was left in the store when the bot stopped. It goes on at the next start. */
export interface StopReport {
  /** Messages that wait to be sent, not counting those scheduled for later. */
  outbound: number;
  /** Received messages whose turn has not finished. */
  inbound: number;
}

/** The receiving half, as the lifecycle sees it. */
export interface InboundHalf {
  start(): void;
  /** Waits for the turns that can be run before the deadline. Returns whether there were any. */
  finishTurns(deadline: number): Promise<boolean>;
  /** Stops taking events, and finishes what it can before the deadline. */
  drain(deadline: number): Promise<void>;
  /** Called after the runtime has halted. Returns how many events still wait. */
  halt(): Promise<number>;
}

/** Starts and stops a bot. Each run gets fresh parts, so a stopped bot can be started again. */
export class Lifecycle<Inbound extends InboundHalf = InboundHalf> {
  readonly #options: RuntimeOptions & OutboxOptions;
  readonly #createInbound: ((outbox: Outbox) => Inbound) | undefined;
  #parts: { outbox: Outbox; inbound: Inbound | undefined };
  #starting: Promise<void> | undefined;
  #stopping: Promise<StopReport> | undefined;
  isRunning = false;
  /** Whether `start` was called, so that the bot outlasts its visits. */
  isKeptRunning = false;
  /** Called whenever the bot is started, visited or stopped. */
  onUse: (() => void) | undefined;
  readonly visits: Visits = new Visits(this);

  constructor(
    options: RuntimeOptions & OutboxOptions,
    createInbound?: (outbox: Outbox) => Inbound,
  ) {
    this.#options = options;
    this.#createInbound = createInbound;
    this.#parts = this.#assemble(undefined);
  }

  get outbox(): Outbox {
    return this.#parts.outbox;
  }

  get inbound(): Inbound | undefined {
    return this.#parts.inbound;
  }

  /** Runs `work` now, or as soon as a start that is under way has ended. */
  use<Value>(work: (outbox: Outbox) => Promise<Value>): Promise<Value> {
    if (this.isRunning || !this.#starting) return work(this.outbox);
    return this.#starting.then(() => work(this.outbox));
  }

  start(): Promise<void> {
    this.isKeptRunning = true;
    return this.open();
  }

  open(): Promise<void> {
    this.onUse?.();
    const reopen = (): Promise<void> => this.open();
    if (this.#stopping) return this.#stopping.then(reopen, reopen);
    this.#starting ??= this.#start();
    return this.#starting;
  }

  async stop(options: { drainMs?: number } = {}): Promise<StopReport> {
    const drainMs = numberOption("drainMs", options.drainMs, DEFAULT_DRAIN_MS);
    const deadline = this.outbox.runtime.clock.now() + drainMs;
    this.onUse?.();
    this.isKeptRunning = false;
    return this.stopBy(deadline - drainMs * WIND_DOWN_SHARE, deadline);
  }

  stopBy(lastStartAt: number, deadline: number): Promise<StopReport> {
    this.#stopping ??= this.#stop(lastStartAt, deadline).finally(() => {
      this.#stopping = undefined;
    });
    return this.#stopping;
  }

  #assemble(events: Emitter | undefined): { outbox: Outbox; inbound: Inbound | undefined } {
    const outbox = new Outbox(new Runtime(this.#options, events), this.#options);
    return { outbox, inbound: this.#createInbound?.(outbox) };
  }

  async #start(): Promise<void> {
    const { outbox, inbound } = this.#parts;
    const { runtime } = outbox;
    try {
      await runtime.open({ receiving: inbound !== undefined });
      await outbox.start();
    } catch (error) {
      await this.#close();
      throw error;
    }
    if (this.isKeptRunning) await keepReporting(outbox, inbound !== undefined);
    this.isRunning = true;
    inbound?.start();
    removeLoosePreviews(outbox).catch(
      (error) => runtime.halted.aborted || runtime.events.report(error),
    );
  }

  async #stop(lastStartAt: number, deadline: number): Promise<StopReport> {
    await this.#starting?.catch(() => {});
    if (!this.isRunning) return { outbound: 0, inbound: 0 };
    const { outbox, inbound } = this.#parts;
    try {
      outbox.queue.windDown(lastStartAt);
      await inbound?.drain(deadline);
      await outbox.drain(deadline);
      outbox.runtime.halt();
      const waitingEvents = (await inbound?.halt()) ?? 0;
      return { outbound: await outbox.halt(), inbound: waitingEvents };
    } finally {
      await this.#close();
    }
  }

  async #close(): Promise<void> {
    const { runtime } = this.outbox;
    this.isRunning = false;
    this.#starting = undefined;
    this.#parts = this.#assemble(runtime.events);
    await runtime.close();
  }
}
