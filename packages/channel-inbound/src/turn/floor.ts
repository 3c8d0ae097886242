import type { Clock } from "@sendwell/core";
import { Notifier } from "@sendwell/core/runtime";

/** Lets turns run side by side, except that one suspected of crashing the process runs alone. */
export class Floor {
  readonly #changed: Notifier;
  #running = 0;
  #wantedAlone = 0;

  constructor(clock: Clock) {
    this.#changed = new Notifier(clock);
  }

  tryEnter(): boolean {
    if (this.#wantedAlone > 0) return false;
    this.#running++;
    return true;
  }

  async enter(alone: boolean): Promise<void> {
    if (!alone) {
      while (!this.tryEnter()) await this.#changed.wait();
      return;
    }
    this.#wantedAlone++;
    while (this.#running > 0) await this.#changed.wait();
    this.#running++;
  }

  leave(alone: boolean): void {
    this.#running--;
    if (alone) this.#wantedAlone--;
    if (this.#running === 0) this.#changed.notify();
  }
}
