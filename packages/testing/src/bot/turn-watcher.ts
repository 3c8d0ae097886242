import { Notifier } from "@sendwell/core/runtime";
import type { Sendwell } from "sendwell";
import type { ManualClock } from "../time/manual-clock.ts";

const STEP_MS = 50;

/** What the kit knows of the turn that it waits for. */
interface Watch {
  /** The engine is waiting on the clock, to merge a burst or to try again. */
  isIdle: boolean;
  end?: { deadReason?: string };
}

/** Follows a bot's turns, one at a time. Time moves only while the handler is not running. */
export class TurnWatcher {
  readonly #clock: ManualClock;
  readonly #changed: Notifier;
  #watch: Watch = { isIdle: true };

  constructor(clock: ManualClock) {
    this.#clock = clock;
    this.#changed = new Notifier(clock);
  }

  follow(bot: Sendwell): void {
    bot.on("turn.failed", () => this.#note({ isIdle: true }));
    bot.on("turn.completed", () => this.#note({ end: {} }));
    bot.on("receive.dropped", () => this.#note({ end: {} }));
    bot.on("turn.dead", ({ reason }) => this.#note({ end: { deadReason: reason } }));
  }

  handlerStarted(): void {
    this.#note({ isIdle: false });
  }

  /** Delivers an event and waits for its turn to end. Gives the reason if it became a dead letter. */
  async run(deliver: () => Promise<void>): Promise<string | undefined> {
    const watch: Watch = { isIdle: true };
    this.#watch = watch;
    // Under the later ack policies, delivery itself ends only with the turn.
    deliver().catch((error) => this.#note({ end: { deadReason: String(error) } }));
    for (;;) {
      await this.#clock.settle();
      if (watch.end) return watch.end.deadReason;
      await (watch.isIdle ? this.#clock.advance(STEP_MS) : this.#changed.wait());
    }
  }

  #note(change: Partial<Watch>): void {
    Object.assign(this.#watch, change);
    this.#changed.notify();
  }
}
