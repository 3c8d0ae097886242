import { applyStatus, type Outbox, type Sender } from "@sendwell/channel-outbound/runtime";
import type { DropReason, InboundEvent, StoreWrite, WriteResult } from "@sendwell/core";
import { type InboxEvent, isSeenInChat, parseEvent, turnEvent } from "../event.ts";
import type { InboxSettings } from "../options.ts";
import type { Turns } from "../turn/turns.ts";
import type { AckBook, PendingAck } from "./acks.ts";
import { checkEvents } from "./check-events.ts";
import { Openings } from "./openings.ts";
import { type StagedMessage, stageMessage } from "./stage.ts";

// Where gates wait for the network, a steady flow would otherwise keep one batch open for ever.
const MAX_DELIVERIES_PER_COMMIT = 256;

/** What became of one event. */
export interface Recorded {
  /** Set for a message. */
  event?: InboxEvent;
  duplicate?: boolean;
  /** Set while the platform may not be acknowledged. */
  pendingAck?: PendingAck;
}

/** Events that arrived together. */
export interface Delivery {
  events: readonly InboundEvent[];
  /** The cursor that passes them. */
  alongside?: StoreWrite[];
  /** Once this aborts, nothing more of that source's run is recorded, so its cursor skips nothing. */
  run?: AbortController;
  ownDispatch?: boolean;
}

interface Waiting extends Delivery {
  done: PromiseWithResolvers<Recorded[]>;
}

/** A delivery that is ready to be committed. */
interface Staged {
  delivery: Waiting;
  /** One for each of its events. */
  recorded: Recorded[];
  messages: (StagedMessage & { recorded: Recorded })[];
  writes: StoreWrite[];
}

/** What the parts of one account's inbox share. */
export interface InboxParts {
  outbox: Outbox;
  sender: Sender;
  settings: InboxSettings;
  acks: AckBook;
}

/** Gates and records one account's events, in order. Those that arrive during a commit share the next. */
export class Intake {
  readonly #parts: InboxParts;
  readonly #turns: Turns;
  readonly #waiting: Waiting[] = [];
  #running: Promise<void> | undefined;

  constructor(parts: InboxParts, turns: Turns) {
    this.#parts = parts;
    this.#turns = turns;
  }

  /** Resolves once the events are on disk. */
  record(delivery: Delivery): Promise<Recorded[]> {
    const done = Promise.withResolvers<Recorded[]>();
    this.#waiting.push({ ...delivery, done });
    this.#running ??= this.#recordAll();
    return done.promise;
  }

  async settled(): Promise<void> {
    await this.#running;
  }

  async #recordAll(): Promise<void> {
    // Lets the caller keep this promise, and its neighbours join the first batch.
    await undefined;
    while (this.#waiting.length > 0) await this.#recordBatch();
    this.#running = undefined;
  }

  async #recordBatch(): Promise<void> {
    const { sender, acks } = this.#parts;
    const batch = await this.#stageWaiting();
    const messages = batch.flatMap((staged) => staged.messages);
    const writes = [...messages.map(({ write }) => write), ...batch.flatMap((one) => one.writes)];
    for (const { event, write } of messages) this.#turns.claim(event, write);
    let results: WriteResult[] = [];
    try {
      if (writes.length > 0) results = await sender.runtime.session.commit(writes);
    } catch (error) {
      for (const { event, write } of messages) this.#turns.recorded(event, write, undefined);
      for (const { delivery } of batch) refuse(delivery, error);
      return;
    }
    for (const [index, { event, write, recorded }] of messages.entries()) {
      recorded.duplicate = results[index] === "duplicate";
      if (!recorded.duplicate) this.#announce(event, recorded);
      this.#turns.recorded(event, write, results[index]);
    }
    for (const { delivery, recorded } of batch) {
      delivery.done.resolve(acks.defers ? this.#withAcksOfRepeats(recorded) : recorded);
    }
  }

  /** Takes what is waiting, and whatever arrives in the meantime. */
  async #stageWaiting(): Promise<Staged[]> {
    const openings = new Openings(this.#parts.sender);
    const batch: Staged[] = [];
    let taken = 0;
    for (const delivery of this.#waiting) {
      try {
        batch.push(await this.#stage(delivery, openings));
      } catch (error) {
        refuse(delivery, error);
      }
      if (++taken === MAX_DELIVERIES_PER_COMMIT) break;
    }
    this.#waiting.splice(0, taken);
    return batch;
  }

  async #stage(delivery: Waiting, openings: Openings): Promise<Staged> {
    const { outbox, sender, settings } = this.#parts;
    const { alongside = [], run, ownDispatch } = delivery;
    const events = checkEvents(delivery.events);
    const staged: Staged = { delivery, recorded: [], messages: [], writes: [...alongside] };
    run?.signal.throwIfAborted();
    openings.foresee(events);
    for (const event of events) {
      const recorded: Recorded = {};
      staged.recorded.push(recorded);
      if (event.type === "status") {
        await applyStatus(sender, outbox.queue, event);
      } else if (event.type === "moved") {
        staged.writes.push(...sender.moves.add(event.from, event.to, event.isAlias));
      } else {
        const host = { outbox, sender, settings, openings };
        const message = await stageMessage(host, event, ownDispatch);
        recorded.event = message.event;
        staged.messages.push({ ...message, recorded });
      }
    }
    return staged;
  }

  #announce(event: InboxEvent, recorded: Recorded): void {
    const { outbox, sender, acks } = this.#parts;
    const { events } = sender.runtime;
    if (isSeenInChat(event)) outbox.previews.overtake(event.lane);
    if (event.status === "dropped") {
      const reason = event.progress.reason as DropReason;
      const { problem } = event.progress;
      if (problem)
        events.report(
          `Channel "${sender.adapter.id}" gave a malformed event, which is dropped as ${event.id}: ${problem}.`,
        );
      events.emit("receive.dropped", { ...turnEvent(event), reason });
      return;
    }
    events.emit("receive.recorded", { ...turnEvent(event), message: event.body.message });
    if (acks.defers) recorded.pendingAck = acks.open(event);
  }

  // A redelivery is acknowledged no sooner than the event that it repeats.
  async #withAcksOfRepeats(all: Recorded[]): Promise<Recorded[]> {
    const { acks, sender } = this.#parts;
    for (const recorded of all) {
      if (!recorded.event || !recorded.duplicate) continue;
      const { key } = recorded.event;
      const row = acks.find(key) ? undefined : await sender.runtime.session.getByKey("inbox", key);
      recorded.pendingAck =
        acks.find(key) ?? (row?.queued ? acks.open(parseEvent(row)) : undefined);
    }
    return all;
  }
}

function refuse(delivery: Waiting, error: unknown): void {
  delivery.run?.abort(error);
  delivery.done.reject(error);
}
