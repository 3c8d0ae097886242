import type {
  AddWrite,
  EntryWrite,
  SendResult,
  StoreSession,
  StoreWrite,
  WriteResult,
} from "@sendwell/core";
import { Lanes, type Runtime } from "@sendwell/core/runtime";
import { runAfterSendHooks } from "../delivery/after-send.ts";
import { bookFirstCall } from "../delivery/attempt.ts";
import { type DeliveryHost, deliver } from "../delivery/deliver.ts";
import { intentEvent, Job } from "../delivery/job.ts";
import type { Sender } from "../delivery/sender.ts";
import { type Amendment, amendIntent, loadIntent } from "../intent/amend.ts";
import { type Intent, parseIntent, rowState, storedLane } from "../intent/intent.ts";
import { isUnderWay, resultOf } from "../intent/result.ts";
import { writeBody } from "../intent/stored-body.ts";
import { beginAttempt, EXPIRED } from "../intent/transitions.ts";
import { classifyDurableSendRecoveryState } from "../policy/next-move.ts";
import { Scheduler } from "./scheduler.ts";
import { Waiters } from "./waiters.ts";

/** A new intent, and what is stored with it. */
export interface NewIntent {
  sender: Sender;
  intent: Intent;
  key: string | null;
  blobs: Uint8Array[] | undefined;
  entries: EntryWrite[];
}

export function addWriteOf({ intent, key, blobs, entries }: NewIntent): AddWrite {
  const body = writeBody(intent.body);
  const row = { id: intent.id, key, revision: 0, body, ...rowState(intent) };
  return { op: "add", queue: "outbox", row, blobs, entries };
}

/** The outbound lanes of one store. */
export class SendQueue implements DeliveryHost {
  readonly session: StoreSession;
  readonly waiters: Waiters;
  readonly #cancelled = new Set<string>();
  readonly #runtime: Runtime;
  readonly #lanes = new Map<Sender, Lanes>();
  readonly #scheduler: Scheduler;

  constructor(
    runtime: Runtime,
    session: StoreSession,
    senders: readonly Sender[],
    concurrency: number,
  ) {
    const { clock, events } = runtime;
    this.#runtime = runtime;
    this.session = session;
    this.waiters = new Waiters(clock, async (id) => resultOf(await this.load(id)));
    this.#scheduler = new Scheduler(runtime, session, (lane) => this.wake(lane));
    for (const sender of senders) {
      const lanes = new Lanes({
        session,
        clock,
        concurrency,
        queue: "outbox",
        account: sender.account,
        report: events.report,
        work: (row) => {
          const job = new Job(sender, session, parseIntent(row));
          const hooksOnly = classifyDurableSendRecoveryState(job.intent) === "run_hooks";
          return hooksOnly ? runAfterSendHooks(job) : deliver(job, this);
        },
      });
      this.#lanes.set(sender, lanes);
      sender.account.onConnected(() => lanes.unpark());
    }
  }

  lanesOf(sender: Sender): Lanes {
    return this.#lanes.get(sender) as Lanes;
  }

  /** Picks up whatever the store holds. */
  async recover(): Promise<void> {
    for (const lanes of this.#lanes.values()) lanes.rescan();
    await this.#scheduler.look();
  }

  wake(lane: string): void {
    this.#lanesHolding(lane)?.wake(lane);
  }

  load(intentId: string): Promise<Intent> {
    return loadIntent(this.session, intentId);
  }

  /**
   * Stores an intent, with the other writes in the same commit, and sets it going. Gives no result
   * if its key was taken.
   */
  async add(
    fresh: NewIntent,
    alongside: readonly StoreWrite[],
    waitMs: number,
    signal?: AbortSignal,
  ): Promise<{ result: SendResult | Promise<SendResult> } | undefined> {
    const { sender, intent } = fresh;
    const { id, lane, dueAt } = intent;
    const lanes = this.lanesOf(sender);
    const job = new Job(sender, this.session, intent);
    const write = addWriteOf(fresh);
    const reserved = intent.queued && lanes.canReserve(lane) && bookFirstCall(job);
    if (reserved) {
      lanes.reserve(lane);
      beginAttempt(intent, job.now, false);
      write.ifFirst = rowState(intent);
    }

    let stored: WriteResult | undefined;
    try {
      [stored] = await this.session.commit([write, ...alongside]);
      if (stored === "duplicate") return undefined;
      if (signal?.aborted) this.#cancelled.add(id);
      this.#runtime.events.emit("send.queued", intentEvent(intent));
      if (dueAt !== null) this.#scheduler.expect(dueAt);
      else if (!reserved) lanes.wake(lane);
      const isLater = (dueAt ?? 0) > job.now + waitMs || this.#runtime.halted.aborted;
      const waits = waitMs > 0 && !isLater;
      return { result: waits ? this.waiters.wait(id, waitMs) : { status: "queued", intentId: id } };
    } finally {
      if (reserved)
        lanes.resume(lane, stored === "first" ? () => deliver(job, this, true) : undefined);
    }
  }

  /** Changes an intent from outside its lane, and lets the lane and any waiters know. */
  async amend(intentId: string, change: Amendment): Promise<Intent> {
    const { intent, changed } = await amendIntent(this.session, intentId, change);
    if (!changed) return intent;
    this.#lanesHolding(intent.lane)?.unpark(intent.lane);
    if (isUnderWay(intent)) this.wake(intent.lane);
    else this.concluded(intent);
    return intent;
  }

  /** For an intent with a unit in flight or in doubt, which has to take its course first. */
  cancelAtNextUnit(intent: Intent): void {
    this.#cancelled.add(intent.id);
    this.#lanesHolding(intent.lane)?.unpark(intent.lane);
  }

  isCancelled(intentId: string): boolean {
    return this.#cancelled.has(intentId);
  }

  concluded(intent: Intent): void {
    const { events } = this.#runtime;
    const result = resultOf(intent);
    const about = intentEvent(intent);
    this.#cancelled.delete(intent.id);
    if (intent.status === "committing") this.wake(storedLane(intent));
    this.waiters.settle(intent.id, result);
    if (result.status === "sent") events.emit("send.sent", { ...about, receipt: result.receipt });
    if (!("failure" in result) || !result.failure) return;
    const { failure } = result;
    if (intent.status === "unknown_after_send") events.emit("send.held", { ...about, failure });
    else if (failure.message === EXPIRED.message) events.emit("send.expired", about);
    else events.emit("send.failed", { ...about, failure });
  }

  /** Puts every scheduled message that is due into its lane. */
  async releaseDue(deadline: number): Promise<void> {
    while ((await this.#scheduler.look()) && this.#runtime.clock.now() < deadline);
  }

  /** Begins no message after this time. */
  windDown(lastStartAt: number): void {
    for (const lanes of this.#lanes.values()) lanes.windDown(lastStartAt);
  }

  /** Returns whether there was anything to wait for. */
  async drain(deadline: number): Promise<boolean> {
    // Rows that were only just handed to the store are not in their lanes yet.
    await this.session.commit([]).catch(() => {});
    const hadWork = await Promise.all(
      this.#lanes.entries().map(async ([{ account }, lanes]) => {
        const hadSome = await lanes.drain(deadline);
        if (!lanes.hasLanes) return hadSome;
        await account.untilStarted(deadline);
        return (await lanes.drain(deadline)) || hadSome;
      }),
    );
    return hadWork.includes(true);
  }

  /** Call it after the runtime has halted. */
  async halt(): Promise<void> {
    await Promise.all([
      this.#scheduler.look(),
      ...this.#lanes.values().map((lanes) => lanes.halt()),
    ]);
  }

  #lanesHolding(lane: string): Lanes | undefined {
    return this.#lanes.entries().find(([{ account }]) => lane.startsWith(`${account.key}/`))?.[1];
  }
}
