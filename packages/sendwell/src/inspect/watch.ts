import { setTimeout as delay } from "node:timers/promises";
import type { MessageFilter } from "./filter.ts";
import type { Host } from "./host.ts";
import { hasReason, walk } from "./list.ts";
import { type MessageSummary, summarize } from "./summary.ts";

const LOOK_EVERY_MS = 300;
// An id is made before its row is committed, so a row can appear behind newer ones.
const LOOK_BACK_MS = 5000;
const MAX_FOLLOWED = 2000;
const OPEN_STATES = ["queued", "scheduled", "held", "dead"] as const;

/** When to stop watching. */
export interface WatchOptions {
  signal?: AbortSignal;
  /** Called once, when nothing later can be missed. */
  onReady?(): void;
}

/** Yields each new message, and each unfinished one again when it changes. */
export async function* watch(
  host: Host,
  filter: MessageFilter,
  { signal, onReady }: WatchOptions,
): AsyncGenerator<MessageSummary> {
  // A message may come to match these two later, so they are not left to the store.
  const { state, reason, ...place } = filter;
  const isWanted = (message: MessageSummary): boolean =>
    [state ?? message.state].flat().includes(message.state) && hasReason(message, reason);
  let known = new Map<string, MessageSummary>();
  for await (const message of walk(host, { ...place, state: OPEN_STATES }, {})) {
    if (known.set(message.id, message).size === MAX_FOLLOWED) break;
  }
  let lookedAt = host.clock.now();
  for (let isFirst = true; !signal?.aborted; isFirst = false) {
    const since = Math.max(0, lookedAt - LOOK_BACK_MS);
    lookedAt = host.clock.now();
    const latest = await reread(host, known, since);
    for await (const message of walk(host, { ...place, since }, { oldestFirst: true })) {
      latest.set(message.id, message);
    }
    for (const message of latest.values()) {
      const isNews = gistOf(known.get(message.id)) !== gistOf(message);
      if (!isFirst && isNews && isWanted(message)) yield message;
    }
    if (isFirst) onReady?.();
    known = latest;
    await delay(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}

/** The unfinished messages that are too old for the next look to find. */
async function reread(
  { session }: Host,
  known: Map<string, MessageSummary>,
  since: number,
): Promise<Map<string, MessageSummary>> {
  const open = [...known.values()].filter((one) => !one.finishedAt && one.createdAt < since);
  const read = open.slice(-MAX_FOLLOWED).map(async ({ id, direction }) => {
    const queue = direction === "inbound" ? "inbox" : "outbox";
    const row = await session.get(queue, id);
    return row ? [[id, summarize(queue, row)] as const] : [];
  });
  return new Map((await Promise.all(read)).flat());
}

function gistOf(message: MessageSummary | undefined): string | undefined {
  return message && `${message.state} ${message.reason}`;
}
