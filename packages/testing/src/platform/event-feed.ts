import type { Clock } from "@sendwell/core";
import { Notifier } from "@sendwell/core/runtime";

/** An event and its place in the feed, which counts from 1. */
export interface FeedEntry<Event> {
  position: number;
  event: Event;
}

/** The events that a platform has for a bot, for long polls and sockets that resume. */
export class EventFeed<Event> {
  readonly #clock: Clock;
  readonly #changed: Notifier;
  readonly #entries: FeedEntry<Event>[] = [];
  #acknowledged = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#changed = new Notifier(clock);
  }

  /** The position of the newest event, or 0. */
  get latest(): number {
    return this.#entries.length;
  }

  /** How many events the bot has not acknowledged. */
  get unacknowledged(): number {
    return this.latest - this.#acknowledged;
  }

  /** Adds an event and returns its position. */
  push(event: Event): number {
    this.#entries.push({ position: this.latest + 1, event });
    this.#changed.notify();
    return this.latest;
  }

  /** Marks every event up to and including this position as taken. */
  acknowledge(position: number): void {
    this.#acknowledged = Math.min(this.latest, Math.max(this.#acknowledged, position));
  }

  /** The events past a position. Default: past the acknowledged one. */
  read(after: number = this.#acknowledged, limit = Number.POSITIVE_INFINITY): FeedEntry<Event>[] {
    return this.#entries.slice(after, after + limit);
  }

  /** Like `read`, but waits for an event. Gives none at the timeout, or when the signal aborts. */
  async wait(
    options: { after?: number; limit?: number; timeoutMs?: number; signal?: AbortSignal } = {},
  ): Promise<FeedEntry<Event>[]> {
    const { after = this.#acknowledged, limit, timeoutMs, signal } = options;
    const until = this.#clock.now() + (timeoutMs ?? Number.POSITIVE_INFINITY);
    const wake = (): void => this.#changed.notify();
    signal?.addEventListener("abort", wake);
    while (this.latest <= after && this.#clock.now() < until && !signal?.aborted) {
      await this.#changed.wait(until);
    }
    signal?.removeEventListener("abort", wake);
    return signal?.aborted ? [] : this.read(after, limit);
  }
}
