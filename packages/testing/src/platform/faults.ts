import { hash } from "node:crypto";
import type {
  Awaitable,
  Fault,
  OperationFault,
  SeenOperation,
} from "@sendwell/channel-outbound/proofs";
import type { Clock } from "@sendwell/core";

const DEFAULT_RETRY_AFTER_MS = 1000;

/** Names a visible operation that has reached the platform. */
export type Operation = Pick<SeenOperation, "operation" | "conversationId">;

/** How a platform answers in its own protocol. Leave out what it cannot do. */
export interface FaultAnswers<Answer> {
  rateLimited?(retryAfterMs: number): Awaitable<Answer>;
  serverError?(): Awaitable<Answer>;
  /** Cuts the connection. */
  reset?(): Awaitable<Answer>;
  /** Default: a promise that never settles. */
  hang?(): Awaitable<Answer>;
}

interface Armed {
  fault: OperationFault;
  seen: number;
  left: number;
}

/** Logs a platform's visible operations, and makes some of them go wrong. */
export class Faults {
  readonly operations: SeenOperation[] = [];
  /** Whether connections are refused right now. */
  refusing = false;
  readonly #clock: Clock;
  readonly #listeners: ((refusing: boolean) => Awaitable<void>)[] = [];
  #armed: Armed[] = [];
  #cancelRecovery: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async inject(fault: Fault): Promise<void> {
    if (fault.kind !== "refuse") {
      const left = fault.times ?? (fault.share === undefined ? 1 : Number.POSITIVE_INFINITY);
      this.#armed.push({ fault, seen: 0, left });
      return;
    }
    await this.#setRefusing(true);
    if (fault.forMs === undefined) return;
    this.#cancelRecovery = this.#clock.after(fault.forMs, () => this.#setRefusing(false), true);
  }

  async clear(): Promise<void> {
    this.#armed = [];
    await this.#setRefusing(false);
  }

  /** Lets a transport stop and start listening with an outage. */
  onOutage(listener: (refusing: boolean) => Awaitable<void>): void {
    this.#listeners.push(listener);
  }

  /** Logs one visible operation, and does it with `accept` unless a fault comes first. */
  async run<Answer>(
    operation: Operation,
    accept: () => Awaitable<Answer>,
    answers: FaultAnswers<Answer>,
  ): Promise<Answer> {
    const fault = this.#take(operation);
    this.operations.push({ ...operation, fault: fault?.kind, at: this.#clock.now() });
    if (!fault) return accept();
    if (fault.kind === "accept_then_hang" || fault.kind === "accept_then_reset") await accept();
    const { rateLimited, serverError, reset, hang } = answers;
    const answer = {
      rate_limit: rateLimited?.bind(answers, fault.retryAfterMs ?? DEFAULT_RETRY_AFTER_MS),
      server_error: serverError,
      accept_then_reset: reset,
      accept_then_hang: hang ?? ((): Promise<never> => new Promise(() => {})),
    }[fault.kind];
    if (!answer) throw new Error(`This fake has no answer for the fault ${fault.kind}.`);
    return answer();
  }

  #take({ operation, conversationId }: Operation): OperationFault | undefined {
    this.#armed = this.#armed.filter(({ left }) => left > 0);
    const matching = this.#armed.filter(
      ({ fault }) =>
        (fault.operation ?? operation) === operation &&
        (fault.conversationId ?? conversationId) === conversationId,
    );
    for (const armed of matching) armed.seen++;
    const hit = matching.find(isDue);
    if (hit) hit.left--;
    return hit?.fault;
  }

  async #setRefusing(refusing: boolean): Promise<void> {
    this.#cancelRecovery?.();
    if (this.refusing === refusing) return;
    this.refusing = refusing;
    await Promise.all(this.#listeners.map((listener) => listener(refusing)));
  }
}

function isDue({ fault, seen }: Armed): boolean {
  if (seen <= (fault.skip ?? 0)) return false;
  if (fault.share === undefined) return true;
  const draw = hash("sha256", `${fault.seed ?? 1}/${fault.kind}/${seen}`, "buffer");
  return draw.readUInt32BE() / 2 ** 32 < fault.share;
}
