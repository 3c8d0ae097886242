import type {
  ChannelMessage,
  EntryWrite,
  IntentEvent,
  MessageSendContext,
  StoreSession,
  UnitReceipt,
} from "@sendwell/core";
import { persist } from "@sendwell/core/runtime";
import {
  type Intent,
  type IntentUnit,
  parseIntent,
  sendIdOf,
  storedLane,
  updateOf,
} from "../intent/intent.ts";
import { acceptedParts } from "../intent/result.ts";
import { acceptUnit } from "../intent/transitions.ts";
import { unitFacts } from "../policy/unit-facts.ts";
import type { Sender } from "./sender.ts";

export function intentEvent(intent: Intent): IntentEvent {
  const { channel, accountId, target } = intent.body.message;
  return { channel, accountId, target, intentId: intent.id };
}

/** An intent that this process is working on, with what it has yet to store. */
export class Job {
  readonly sender: Sender;
  readonly session: StoreSession;
  readonly intent: Intent;
  readonly #lane: string;
  #alongside: EntryWrite[] = [];
  #unsaved = false;
  #unsavedReceipt: { unit: IntentUnit; accepted: UnitReceipt | undefined } | undefined;

  constructor(sender: Sender, session: StoreSession, intent: Intent) {
    this.sender = sender;
    this.session = session;
    this.intent = intent;
    this.#lane = storedLane(intent);
  }

  get now(): number {
    return this.sender.runtime.clock.now();
  }

  /** The message, addressed to where its conversation is now. */
  get message(): ChannelMessage {
    const { message } = this.intent.body;
    const target = this.sender.moves.current(message.target);
    return target === message.target ? message : { ...message, target };
  }

  /** Whether this process may still act for the lane. */
  get holdsLane(): boolean {
    return !this.sender.runtime.halted.aborted && this.session.holds("outbox", this.#lane);
  }

  /** Notes that the intent has changed. The writes go into the same commit as the change. */
  changed(writes: readonly EntryWrite[] = []): void {
    this.#unsaved = true;
    this.#alongside.push(...writes);
  }

  accept(unit: IntentUnit, accepted: UnitReceipt | undefined): void {
    this.#unsavedReceipt = { unit, accepted };
    const parts = acceptUnit(this.intent, unit, accepted, this.now);
    this.changed(this.sender.record.afterCall(this.message, sendIdOf(this.intent.id, unit), parts));
  }

  async save(): Promise<void> {
    if (!this.#unsaved) return;
    const update = updateOf(this.intent);
    update.holding = this.#lane;
    await persist(this.sender.runtime, this.session, [update, ...this.#alongside]);
    this.intent.revision++;
    this.#alongside = [];
    this.#unsaved = false;
    this.#unsavedReceipt = undefined;
  }

  /** After a save has lost to a change from outside: a job that adds our receipt to that change. */
  async rebased(): Promise<Job | undefined> {
    const receipt = this.#unsavedReceipt;
    const row = receipt && (await this.session.get("outbox", this.intent.id));
    if (
      !row ||
      row.revision === this.intent.revision ||
      !this.session.holds("outbox", this.#lane)
    ) {
      return undefined;
    }
    const job = new Job(this.sender, this.session, parseIntent(row));
    const { status, progress } = job.intent;
    if (status !== "sending" || progress.outcomes[receipt.unit.index]) return undefined;
    job.accept(receipt.unit, receipt.accepted);
    return job;
  }

  /** Calls the adapter about one unit, within that unit's deadline. */
  call<Value>(
    unit: IntentUnit,
    work: (ctx: MessageSendContext, unit: IntentUnit) => Value | Promise<Value>,
  ): Promise<Value> {
    const { sender, session, intent } = this;
    const { attempt, current } = intent.progress;
    const facts = {
      message: this.message,
      sendId: sendIdOf(intent.id, unit),
      attempt,
      session,
      inDoubtSince: current.doubt?.since,
      prepared: current.preparation?.data,
      previousParts: () => acceptedParts(intent),
    };
    const { deadlineMs } = unitFacts(sender.account, intent, unit);
    return sender.account.call(deadlineMs, (call) => work(sender.sendContext(call, facts), unit));
  }
}
