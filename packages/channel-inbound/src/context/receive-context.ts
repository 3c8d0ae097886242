import type { ChannelMessage, ChannelMessageReceiveAckPolicy } from "@sendwell/core";

/** The points that an inbound message passes, in order. */
export type MessageReceiveStage = "receive_record" | "agent_dispatch" | "durable_send";

const STAGES: readonly MessageReceiveStage[] = ["receive_record", "agent_dispatch", "durable_send"];

/** One inbound message, and how to tell the platform about it. */
export interface MessageReceiveParams {
  message: ChannelMessage;
  /** Default: `after_receive_record`. */
  ackPolicy?: ChannelMessageReceiveAckPolicy;
  onAck?(): unknown;
  onNack?(error: unknown): unknown;
}

/** The acknowledgement of one inbound message. */
export interface MessageReceiveContext {
  readonly message: ChannelMessage;
  readonly ackPolicy: ChannelMessageReceiveAckPolicy;
  readonly ackState: "pending" | "acked" | "nacked";
  /** Whether the policy allows the acknowledgement once this stage is over. */
  shouldAckAfter(stage: MessageReceiveStage): boolean;
  /** Acknowledges once, however often and however concurrently it is called. If that fails, it can be tried again. */
  ack(): Promise<void>;
  /** Refuses the message, so that the platform may deliver it again. It cannot undo an `ack`. */
  nack(error: unknown): Promise<void>;
}

/** Tracks whether one inbound message has been acknowledged. */
export function createMessageReceiveContext(params: MessageReceiveParams): MessageReceiveContext {
  const { message, ackPolicy = "after_receive_record" } = params;
  const allowedFrom = STAGES.findIndex((stage) => ackPolicy === `after_${stage}`);
  let ackState: MessageReceiveContext["ackState"] = "pending";
  let acking: Promise<void> | undefined;

  async function acknowledge(): Promise<void> {
    await params.onAck?.();
    ackState = "acked";
  }

  return {
    message,
    ackPolicy,
    get ackState() {
      return ackState;
    },
    shouldAckAfter: (stage) => allowedFrom >= 0 && STAGES.indexOf(stage) >= allowedFrom,
    ack() {
      acking ??= acknowledge().catch((error: unknown) => {
        acking = undefined;
        throw error;
      });
      return acking;
    },
    async nack(error) {
      await acking?.catch(() => {});
      if (ackState !== "pending") return;
      ackState = "nacked";
      await params.onNack?.(error);
    },
  };
}
