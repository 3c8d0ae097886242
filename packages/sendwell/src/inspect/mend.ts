import { settleDeadLetter } from "@sendwell/channel-inbound/runtime";
import { amendIntent, discard, markSent, resend } from "@sendwell/channel-outbound/runtime";
import { SendwellError } from "@sendwell/core";
import { isStoreDown } from "@sendwell/core/runtime";
import { inBatches, type ProgressOptions } from "./batches.ts";
import type { MessageFilter } from "./filter.ts";
import type { Host } from "./host.ts";
import { walk } from "./list.ts";
import { type MendAction, type MessageSummary, summarize } from "./summary.ts";
import { findMessage } from "./timeline.ts";

const DECISIONS = { retry: resend, resolve: markSent, discard };
const DONE = { retry: "retried", resolve: "marked as sent", discard: "discarded" };

/** What an action is about to do. */
export interface MendPlan {
  count: number;
  /** How many of them may be on the platform already. */
  mayDuplicate: number;
}

/** How an action is confirmed and followed. */
export interface MendOptions extends ProgressOptions {
  /** Asked once, before anything changes. Only the messages that it was told of are touched. */
  confirm?(plan: MendPlan): boolean | Promise<boolean>;
}

/** What an action did. */
export interface MendReport {
  matched: number;
  changed: number;
  /** Messages whose state did not allow it. */
  skipped: { id: string; reason: string }[];
}

type Chosen = Pick<MessageSummary, "id" | "direction" | "mayDuplicate">;

export async function mend(
  host: Host,
  action: MendAction,
  which: string | readonly string[] | MessageFilter,
  options: MendOptions,
): Promise<MendReport> {
  const report: MendReport = { matched: 0, changed: 0, skipped: [] };
  const chosen: Chosen[] = [];
  for await (const { id, direction, state, mayDuplicate, actions } of matching(host, which)) {
    report.matched++;
    const refusal = state === "queued" ? "under way" : state;
    if (actions.includes(action)) chosen.push({ id, direction, mayDuplicate });
    else report.skipped.push({ id, reason: `It is ${refusal}, so it cannot be ${DONE[action]}.` });
    if (options.signal?.aborted) return report;
  }
  const plan = {
    count: chosen.length,
    mayDuplicate: chosen.filter((one) => one.mayDuplicate).length,
  };
  if (plan.count === 0 || (options.confirm && !(await options.confirm(plan)))) return report;

  // A batch shares one commit, in which its messages go back to their lanes oldest first.
  await inBatches(chosen, options, (batch) =>
    Promise.all(
      batch.map(async (message) => {
        try {
          await apply(host, action, message);
          report.changed++;
        } catch (error) {
          if (!(error instanceof SendwellError) || isStoreDown(error)) throw error;
          report.skipped.push({ id: message.id, reason: error.message });
        }
      }),
    ),
  );
  return report;
}

async function* matching(
  host: Host,
  which: string | readonly string[] | MessageFilter,
): AsyncGenerator<MessageSummary> {
  if (typeof which === "string" || Array.isArray(which)) {
    const found = await Promise.all([which].flat().map((id) => findMessage(host, id)));
    const once = new Map(found.map(({ queue, row }) => [row.id, summarize(queue, row)]));
    yield* [...once.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
  } else if ((which as MessageFilter | undefined)?.state === undefined) {
    throw new SendwellError("invalid_option", "Give ids, or a filter that names a state.");
  } else {
    yield* walk(host, which as MessageFilter, { oldestFirst: true });
  }
}

async function apply(host: Host, action: MendAction, message: Chosen): Promise<unknown> {
  if (message.direction === "inbound") {
    return settleDeadLetter(host, message.id, action === "retry" ? "replay" : "discard");
  }
  return amendIntent(host.session, message.id, (intent) => {
    DECISIONS[action](intent, host.clock.now());
    return [];
  });
}
