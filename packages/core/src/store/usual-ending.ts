import type { QueueName } from "./store.ts";
import type { RowTally } from "./view.ts";

const UNINDEXED: Record<QueueName, string> = { outbox: "sent", inbox: "dropped" };

/** The statuses that a store finds only by reading rows, because an index of them would slow every message. */
export const USUAL_ENDINGS: readonly string[] = ["sent", "done", "dropped"];

/** Adds the rows that no index counts: they are what is left of each account's total. */
export function withRemainder(
  queue: QueueName,
  totals: readonly { account: string; count: number }[],
  indexed: readonly RowTally[],
): RowTally[] {
  const remainders = totals.map(({ account, count }) => {
    const counted = indexed.reduce(
      (sum, one) => sum + (one.account === account ? one.count : 0),
      0,
    );
    return { account, standing: UNINDEXED[queue], count: count - counted };
  });
  return [...indexed, ...remainders].filter(({ count }) => count > 0);
}
