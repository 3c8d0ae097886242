import { applyStatus, type Outbox, type Sender } from "@sendwell/channel-outbound/runtime";
import type {
  AddWrite,
  ChannelMessage,
  DropReason,
  InboundEvent,
  InboundMessageEvent,
  StoreWrite,
  WriteResult,
} from "@sendwell/core";
import { chatKey, digest } from "@sendwell/core/runtime";
import { type EventBody, eventState, type InboxEvent, turnEvent } from "../event.ts";
import type { InboxSettings } from "../options.ts";
import type { Turns } from "../turn/turns.ts";
import type { AckBook, PendingAck } from "./acks.ts";
import { passGates } from "./gates.ts";

const MAX_KEY_LENGTH = 200;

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

interface Staged {
  recorded: Recorded;
  write?: AddWrite;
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
  #waiting: Waiting[] = [];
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
    const joining = new Set<string>();
    const batch: { delivery: Waiting; staged: Staged[]; writes: StoreWrite[] }[] = [];
    // It grows while it is read, with whatever arrives in the meantime.
    for (const delivery of this.#waiting) {
      try {
        delivery.run?.signal.throwIfAborted();
        const staged: Staged[] = [];
        const writes = [...(delivery.alongside ?? [])];
        for (const event of delivery.events)
          staged.push(await this.#stage(event, delivery, joining, writes));
        batch.push({ delivery, staged, writes });
      } catch (error) {
        refuse(delivery, error);
      }
    }
    this.#waiting = [];

    const adds = batch.flatMap(({ staged }) => staged.filter(({ write }) => write));
    for (const { recorded, write } of adds)
      this.#turns.claim(recorded.event as InboxEvent, write as AddWrite);
    let results: WriteResult[] = [];
    try {
      const writes = [
        ...adds.map(({ write }) => write as AddWrite),
        ...batch.flatMap((one) => one.writes),
      ];
      if (writes.length > 0) results = await this.#parts.sender.runtime.session.commit(writes);
    } catch (error) {
      for (const { delivery } of batch.splice(0)) refuse(delivery, error);
    }
    for (const [index, staged] of adds.entries()) this.#announce(staged, results[index]);
    for (const { delivery, staged } of batch) {
      const recorded = staged.map((one) => one.recorded);
      delivery.done.resolve(this.#parts.acks.defers ? this.#withAcksOfRepeats(recorded) : recorded);
    }
  }

  async #stage(
    event: InboundEvent,
    delivery: Delivery,
    joining: Set<string>,
    writes: StoreWrite[],
  ): Promise<Staged> {
    const { outbox, sender } = this.#parts;
    if (event.type === "status") await applyStatus(sender, outbox.queue, event);
    else if (event.type === "moved") writes.push(...sender.moves.add(event.from, event.to));
    else return this.#stageMessage(event, delivery, joining);
    return { recorded: {} };
  }

  async #stageMessage(
    arrival: InboundMessageEvent,
    delivery: Delivery,
    joining: Set<string>,
  ): Promise<Staged> {
    const { outbox, sender, settings } = this.#parts;
    const { account, runtime } = sender;
    const { replyTarget, albumId } = arrival;
    const now = runtime.clock.now();
    const message: ChannelMessage = { ...arrival.message, ...account.names, direction: "inbound" };
    const target = replyTarget ?? message.target;
    const lane = sender.moves.laneOf(target);
    const body: EventBody = {
      message,
      receivedAt: now,
      replyTarget,
      albumId,
      ownDispatch: delivery.ownDispatch,
    };
    const reason = await passGates({ outbox, sender, settings, joining }, arrival, body, lane);

    const entries = [];
    if (reason) {
      // The row only has to recognise a redelivery. Other people's talk is not ours to keep.
      const { id, channel, accountId, direction } = message;
      body.message = {
        id,
        channel,
        accountId,
        direction,
        target: message.target,
        sender: message.sender,
      };
    } else {
      for (const { key, value, ttlMs } of arrival.state ?? [])
        entries.push(account.stateWrite(key, value, ttlMs));
      if (target.kind === "thread" && joining.add(lane)) entries.push(sender.record.join(target));
    }
    const event: InboxEvent = {
      id: runtime.newId(),
      key: eventKey(account.key, arrival),
      lane,
      revision: 0,
      status: reason ? "dropped" : "pending",
      body,
      progress: { attempts: 0, reason },
    };
    const row = {
      id: event.id,
      key: event.key,
      revision: 0,
      body: JSON.stringify(body),
      ...eventState(event, now),
    };
    return { recorded: { event }, write: { op: "add", queue: "inbox", row, entries } };
  }

  #announce({ recorded, write }: Staged, result: WriteResult | undefined): void {
    const { outbox, sender, acks } = this.#parts;
    const { events } = sender.runtime;
    const event = recorded.event as InboxEvent;
    const { message } = event.body;
    recorded.duplicate = result === "duplicate";
    if (result && !recorded.duplicate) {
      const reason = event.status === "dropped" ? (event.progress.reason as DropReason) : undefined;
      const isVisible =
        reason !== "self" && reason !== "echo" && !message.action && reason !== "reaction";
      if (isVisible) outbox.watchers.get(event.lane)?.();
      if (reason) events.emit("receive.dropped", { ...turnEvent(event), reason });
      else events.emit("receive.recorded", { ...turnEvent(event), message });
      if (!reason && acks.defers) recorded.pendingAck = acks.open(event.key, message);
    }
    this.#turns.recorded(event, write as AddWrite, result);
  }

  // A redelivery is acknowledged no sooner than the event that it repeats.
  async #withAcksOfRepeats(all: Recorded[]): Promise<Recorded[]> {
    const { acks, sender } = this.#parts;
    for (const recorded of all) {
      const { event, duplicate } = recorded;
      if (!event || !duplicate) continue;
      const isWaiting = !acks.find(event.key) && (await this.#turns.awaitsAck(event.key));
      recorded.pendingAck =
        acks.find(event.key) ??
        (isWaiting && !sender.runtime.halted.aborted
          ? acks.open(event.key, event.body.message)
          : undefined);
    }
    return all;
  }
}

/** Names an event in the store. */
export function eventKey(accountKey: string, arrival: InboundMessageEvent): string {
  const { key, message } = arrival;
  const own = key ?? chatKey(message.target.id, message.id);
  return `${accountKey}/${own.length > MAX_KEY_LENGTH ? digest(own) : own}`;
}

function refuse(delivery: Waiting, error: unknown): void {
  delivery.run?.abort(error);
  delivery.done.reject(error);
}
