import type { AddWrite, EntryWrite, StoredRow, WriteResult } from "@sendwell/core";
import { BusyMap, isConflict, isStoreDown, type LaneStep, Lanes } from "@sendwell/core/runtime";
import { eventUpdate, type InboxEvent, noteStep, parseEvent, turnEvent } from "../event.ts";
import type { InboxParts } from "../intake/intake.ts";
import { Attempt } from "./attempt.ts";
import { blameCrash, blameFailure, isOnTrial } from "./blame.ts";
import { bury, complete, drop, putBack, retryLater } from "./endings.ts";
import type { Floor } from "./floor.ts";
import type { MessageHandler } from "./handler.ts";
import { hasLaneGates, passLaneGates } from "./lane-gates.ts";
import { burstOf, quietTimeOf } from "./merge.ts";

const MAX_MERGED = 50;
const FIRST_ATTEMPT = { status: "running", progress: JSON.stringify({ attempts: 1, begun: true }) };

/** Why an event with its own dispatcher was set aside by a process that does not have it. */
export const DISPATCHER_GONE = "The dispatcher that it came with is not in this process";

/** Runs one account's recorded events: one turn at a time in a conversation, conversations side by side. */
export class Turns {
  readonly lanes: Lanes;
  /** Callers' own dispatchers, by event key. */
  readonly dispatchers = new Map<string, MessageHandler>();
  readonly #parts: InboxParts;
  readonly #floor: Floor;
  readonly #running = new BusyMap<string, Attempt>();

  constructor(parts: InboxParts, floor: Floor) {
    const { runtime, account } = parts.sender;
    this.#parts = parts;
    this.#floor = floor;
    this.lanes = new Lanes({
      session: runtime.session,
      clock: runtime.clock,
      queue: "inbox",
      account,
      concurrency: parts.settings.maxConcurrentTurns,
      report: runtime.events.report,
      work: (row) => this.#work(row),
    });
    runtime.halted.addEventListener("abort", () => {
      for (const attempt of this.#running.values()) attempt.abort("stopped");
    });
  }

  /** If the event can start at once, has its first attempt stored with it, which saves a commit. */
  claim(event: InboxEvent, write: AddWrite): void {
    const { mergeWithinMs } = this.#parts.settings;
    const mustWait = quietTimeOf(event, mergeWithinMs) > 0 || hasLaneGates(this.#parts, event);
    if (event.status !== "pending" || mustWait || !this.lanes.canReserve(event.lane)) return;
    if (!this.#floor.tryEnter()) return;
    this.lanes.reserve(event.lane);
    write.ifFirst = FIRST_ATTEMPT;
  }

  /** Follows every `claim`. There is no result if the commit failed. */
  recorded(event: InboxEvent, write: AddWrite, result: WriteResult | undefined): void {
    if (result === "first") {
      event.status = "running";
      event.progress = JSON.parse(FIRST_ATTEMPT.progress);
      this.lanes.resume(event.lane, () => this.#attempt([event], false));
    } else if (write.ifFirst) {
      this.#floor.leave(false);
      this.lanes.resume(event.lane);
    } else if (result === "done" && event.status === "pending") {
      this.lanes.wake(event.lane);
      this.#interruptFor(event).catch(this.#parts.sender.runtime.events.report);
    }
  }

  async #interruptFor(event: InboxEvent): Promise<void> {
    const parts = this.#parts;
    const { message, onceKey } = event.body;
    const attempt = this.#running.get(event.lane);
    if (!attempt || !parts.settings.interrupts(message)) return;
    // What will start no turn, such as the second half of a double click, must not end one.
    if (onceKey !== undefined && onceKey === attempt.event.body.onceKey) return;
    if (hasLaneGates(parts, event) && (await passLaneGates(parts, event)).reason) return;
    attempt.abort("interrupted");
  }

  async #work(row: StoredRow): Promise<LaneStep> {
    const parts = this.#parts;
    const { runtime } = parts.sender;
    const event = parseEvent(row);
    const { progress } = event;
    if (event.status === "running") noteStep(event, runtime.clock.now(), "crashed");
    if (event.status === "running" && blameCrash(progress) === "dead") {
      return this.#buryUnattempted(
        event,
        "The process died each time that this message was handled",
      );
    }
    if (event.body.ownDispatch && !this.dispatchers.has(event.key)) {
      return this.#buryUnattempted(event, DISPATCHER_GONE);
    }
    const { events, readyAt } = await this.#gather(event);
    if (runtime.clock.now() < readyAt) return { parkUntil: readyAt };

    let writes: EntryWrite[] = [];
    if (!progress.begun && hasLaneGates(parts, event)) {
      const verdict = await passLaneGates(parts, event);
      if (verdict.reason) return drop(parts, event, verdict.reason);
      writes = verdict.writes;
    }
    const isRerun = progress.begun === true;
    await this.#floor.enter(progress.runsAlone === true);
    return this.#attempt(events, isRerun, writes);
  }

  /** The events that the turn answers, and when it may begin. */
  async #gather(event: InboxEvent): Promise<{ events: InboxEvent[]; readyAt: number }> {
    const { settings, sender } = this.#parts;
    const { mergeWithinMs } = settings;
    const readyAt = event.progress.nextAttemptAt ?? 0;
    if (quietTimeOf(event, mergeWithinMs) === 0 || isOnTrial(event.progress))
      return { events: [event], readyAt };
    const rows = await sender.runtime.session.take("inbox", event.lane, MAX_MERGED);
    const { events, mayGrow } = burstOf(event, rows.slice(1).map(parseEvent), mergeWithinMs > 0);
    const waits = mayGrow && rows.length < MAX_MERGED;
    const last = events.at(-1) as InboxEvent;
    const quietAt = last.body.receivedAt + quietTimeOf(last, mergeWithinMs);
    return { events, readyAt: Math.max(readyAt, waits ? quietAt : 0) };
  }

  /** The caller has entered the floor. Without `beginWith`, the attempt is stored already. */
  async #attempt(
    events: InboxEvent[],
    isRerun: boolean,
    beginWith?: EntryWrite[],
  ): Promise<LaneStep> {
    const { runtime } = this.#parts.sender;
    const event = events[0] as InboxEvent;
    const attempt = new Attempt(this.#parts, events);
    const alone = event.progress.runsAlone === true;
    this.#running.set(event.lane, attempt);
    try {
      if (runtime.halted.aborted) attempt.abort("stopped");
      if (isRerun) await attempt.replier.takeOver();
      if (beginWith) {
        event.status = "running";
        event.progress.attempts++;
        event.progress.begun = true;
        await runtime.session.commit([eventUpdate(event, runtime.clock.now()), ...beginWith]);
        event.revision++;
      }
      const settle = () => this.#settle(events, attempt, this.#handlerOf(event));
      const { tracer } = runtime.events;
      if (!tracer) return await settle();
      return await tracer.turn({ ...turnEvent(event), attempt: event.progress.attempts }, settle);
    } finally {
      void attempt.replier.close();
      this.#running.delete(event.lane);
      this.#floor.leave(alone);
    }
  }

  #handlerOf({ key, body }: InboxEvent): MessageHandler {
    if (!body.ownDispatch) return this.#parts.settings.onMessage;
    return this.dispatchers.get(key) ?? (() => Promise.reject(new Error(DISPATCHER_GONE)));
  }

  async #settle(
    events: InboxEvent[],
    attempt: Attempt,
    handler: MessageHandler,
  ): Promise<LaneStep> {
    const parts = this.#parts;
    const { runtime } = parts.sender;
    const event = events[0] as InboxEvent;
    const { progress } = event;
    const end = await attempt.run(handler);
    if (end.how === "stopped") return putBack(parts, event);
    let error: unknown;
    try {
      if (end.how !== "failed") return await complete(parts, events, attempt.replier, end);
      error = end.error;
    } catch (refusal) {
      if (isConflict(refusal) || isStoreDown(refusal)) throw refusal;
      attempt.refuseLaterWork(refusal);
      if (runtime.halted.aborted) return putBack(parts, event);
      error = refusal;
    }
    progress.reason = runtime.describe(error);
    noteStep(event, runtime.clock.now(), "failed", progress.reason);
    const failed = { ...turnEvent(event), reason: progress.reason, attempt: progress.attempts };
    runtime.events.emit("turn.failed", failed, runtime.stackOf(error));
    return blameFailure(progress) === "retry"
      ? retryLater(parts, event)
      : bury(parts, event, attempt.replier);
  }

  async #buryUnattempted(event: InboxEvent, reason: string): Promise<LaneStep> {
    const { replier } = new Attempt(this.#parts, [event]);
    event.progress.reason = reason;
    await replier.takeOver();
    return bury(this.#parts, event, replier);
  }
}
