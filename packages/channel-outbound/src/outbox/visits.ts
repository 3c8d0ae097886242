import { numberOption } from "@sendwell/core/runtime";
import type { Lifecycle, StopReport } from "./lifecycle.ts";

const DEFAULT_DRAIN_MS = 25_000;

/** The last share of a drain's time, in which calls may end and none begins. Cut short, they would be in doubt. */
export const WIND_DOWN_SHARE = 0.2;

/** Ends a visit: does what is due, and says what is left. */
export type Leave = () => Promise<StopReport>;

/**
 * Runs a bot only while invocations need it. A serverless process is frozen between them, and must
 * not be frozen with a lease in its hands.
 */
export class Visits {
  readonly #life: Lifecycle;
  #visitors = 0;

  constructor(life: Lifecycle) {
    this.#life = life;
  }

  /** Starts the bot unless it runs. The time counts from here. */
  async enter(options: { drainMs?: number } = {}): Promise<Leave> {
    const drainMs = numberOption("drainMs", options.drainMs, DEFAULT_DRAIN_MS);
    const deadline = this.#life.outbox.runtime.clock.now() + drainMs;
    this.#visitors++;
    try {
      await this.#life.open();
    } catch (error) {
      this.#visitors--;
      throw error;
    }
    return () => this.#leave(deadline - drainMs * WIND_DOWN_SHARE, deadline);
  }

  async #leave(lastStartAt: number, deadline: number): Promise<StopReport> {
    const life = this.#life;
    const { runtime } = life.outbox;
    await this.#workUntil(lastStartAt).catch(runtime.events.report);
    if (--this.#visitors === 0 && !life.isKeptRunning) return life.stopBy(lastStartAt, deadline);
    const { session } = runtime;
    const [outbound, inbound] = await Promise.all([
      session.countQueued("outbox"),
      session.countQueued("inbox"),
    ]);
    return { outbound, inbound };
  }

  async #workUntil(deadline: number): Promise<void> {
    const { outbox, inbound } = this.#life;
    const { clock, session } = outbox.runtime;
    const work = async (): Promise<boolean> => {
      const hadTurns = await inbound?.finishTurns(deadline);
      return (await outbox.drain(deadline)) || hadTurns === true;
    };
    await outbox.queue.releaseDue(deadline);
    await work();
    // A lane that is let go may prove to have a new row, which another process has left to this one.
    do await session.commit([]);
    while (clock.now() < deadline && (await work()));
  }
}
