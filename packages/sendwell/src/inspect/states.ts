import type { QueueName, StoredRow } from "@sendwell/core";

/** Every state that an operator sees. `queued` is in both directions. */
export const MESSAGE_STATES = [
  "queued",
  "scheduled",
  "held",
  "failed",
  "cancelled",
  "sent",
  "dead",
  "dropped",
  "done",
] as const;

/** Where a message stands. */
export type MessageState = (typeof MESSAGE_STATES)[number];

/** How the store names each state of each queue. */
export const STANDINGS: Record<QueueName, Partial<Record<MessageState, string>>> = {
  outbox: {
    queued: "queued",
    scheduled: "pending",
    held: "unknown_after_send",
    failed: "failed",
    cancelled: "cancelled",
    sent: "sent",
  },
  inbox: { queued: "queued", dead: "dead", dropped: "dropped", done: "done" },
};

export const QUEUES = ["outbox", "inbox"] as const;
export const DIRECTIONS = { outbox: "outbound", inbox: "inbound" } as const;

export function stateOfStanding(queue: QueueName, standing: string): MessageState {
  return MESSAGE_STATES.find((state) => STANDINGS[queue][state] === standing) as MessageState;
}

export function stateOf(queue: QueueName, row: Pick<StoredRow, "queued" | "status">): MessageState {
  return stateOfStanding(queue, row.queued ? "queued" : row.status);
}
