import type { ChannelMessageReceiveAckPolicy, Clock } from "@sendwell/core";
import {
  createMessageReceiveContext,
  type MessageReceiveContext,
  type MessageReceiveStage,
} from "../context/receive-context.ts";
import type { InboxEvent } from "../event.ts";

/** A recorded event that the platform has not been told about yet. */
export interface PendingAck {
  context: MessageReceiveContext;
  acked: Promise<void>;
  nacked: Promise<void>;
}

/** The acknowledgements that one account still owes, under the later policies. */
export class AckBook {
  readonly #clock: Clock;
  readonly #policy: ChannelMessageReceiveAckPolicy;
  readonly #deadlineMs: number;
  readonly #pending = new Map<string, PendingAck>();
  #isClosed = false;
  /** Whether an event is acknowledged later than its record. */
  readonly defers: boolean;

  constructor(clock: Clock, policy: ChannelMessageReceiveAckPolicy, deadlineMs: number) {
    this.#clock = clock;
    this.#policy = policy;
    this.#deadlineMs = deadlineMs;
    this.defers = policy !== "after_receive_record";
  }

  find(key: string): PendingAck | undefined {
    return this.#pending.get(key);
  }

  /**
   * The event is recorded, so at the platform's deadline it is acknowledged whatever the policy.
   * A redelivery does not put the deadline off. Gives nothing if it may be acknowledged now.
   */
  open({ key, body }: InboxEvent): PendingAck | undefined {
    const { message, receivedAt } = body;
    const leftMs = receivedAt + this.#deadlineMs - this.#clock.now();
    if (this.#isClosed || leftMs <= 0) return undefined;
    const acked = Promise.withResolvers<void>();
    const nacked = Promise.withResolvers<void>();
    const cancel = this.#clock.after(leftMs, () => void context.ack());
    const context = createMessageReceiveContext({
      message,
      ackPolicy: this.#policy,
      onNack: () => nacked.resolve(),
      onAck: () => {
        cancel();
        this.#pending.delete(key);
        acked.resolve();
      },
    });
    const pending = { context, acked: acked.promise, nacked: nacked.promise };
    this.#pending.set(key, pending);
    return pending;
  }

  /** `set_aside` is a dropped or dead event, which counts as finished under every policy. */
  reached(key: string, stage: MessageReceiveStage | "set_aside"): void {
    const context = this.#pending.get(key)?.context;
    if (stage === "set_aside" || context?.shouldAckAfter(stage)) void context?.ack();
  }

  /** Acknowledges everything, now and from now on. */
  close(): void {
    this.#isClosed = true;
    for (const key of this.#pending.keys()) this.reached(key, "set_aside");
  }
}
