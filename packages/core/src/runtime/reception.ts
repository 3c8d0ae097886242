import type { Clock } from "./clock.ts";
import type { LinkHealth } from "./supervise.ts";

// Longer than the deadline of a first poll or of a connection, either of which reports itself.
const MAX_STARTING_MS = 200_000;
const REFUSALS_IN_A_ROW = 3;
// Anyone can call a webhook, so refusals count only while nothing genuine arrives.
const REFUSALS_MATTER_MS = 10 * 60_000;

/** Notices that an account has stopped hearing from its platform, though nothing has thrown. */
export class Reception {
  /** When this process last took a message in. */
  lastReceivedAt: number | undefined;
  /** When the socket or the poll was last set going. */
  startedAt = 0;
  readonly #clock: Clock;
  #acceptedAt = Number.NEGATIVE_INFINITY;
  #refusals = { count: 0, lastAt: 0, reason: "" };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  webhookAccepted(): void {
    this.#acceptedAt = this.#clock.now();
    this.#refusals.count = 0;
  }

  /** Gives the problem, if this is the refusal that makes it one. */
  webhookRefused(reason: string): string | undefined {
    const wasKnown = this.#webhookProblem() !== undefined;
    this.#refusals = { count: this.#refusals.count + 1, lastAt: this.#clock.now(), reason };
    return wasKnown ? undefined : this.#webhookProblem();
  }

  /** Why the account cannot receive, if it cannot. */
  problem(receiver: LinkHealth | undefined): string | undefined {
    if (receiver?.status === "down") return receiver.failure?.message ?? "The receiver is down";
    const isStuck =
      receiver?.status === "starting" && this.#clock.now() - this.startedAt > MAX_STARTING_MS;
    return isStuck ? "The receiver has not come up" : this.#webhookProblem();
  }

  #webhookProblem(): string | undefined {
    const { count, lastAt, reason } = this.#refusals;
    const since = this.#clock.now() - REFUSALS_MATTER_MS;
    const isDeaf = count >= REFUSALS_IN_A_ROW && lastAt > since && this.#acceptedAt <= since;
    return isDeaf ? `Every recent webhook call was refused: ${reason}` : undefined;
  }
}
