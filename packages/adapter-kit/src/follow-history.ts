import type { AdapterContext, InboundEvent, SourceContext } from "sendwell/channel-outbound";
import { withDeadline } from "./deadline.ts";
import { MAX_EVENT_AGE_MS } from "./event-age.ts";
import { WaitingPlaces } from "./waiting-places.ts";

const ROUND_MS = 60_000;
// Covers a socket that was dead before anyone noticed, and a clock that differs from the platform's.
const OVERLAP_MS = 180_000;
const READ_DEADLINE_MS = 120_000;

/** A platform's history, read by time. Events that were recorded already are dropped by their key. */
export interface History {
  /** Names the conversations in which something may have been said since then. */
  places(ctx: AdapterContext, since: number): Promise<string[]>;
  /** What was said in one of them since then, oldest first. */
  read(ctx: AdapterContext, place: string, since: number): Promise<InboundEvent[]>;
  /** A rate limit leaves the rest for the next round. Any other error ends the source. */
  isRateLimit(error: unknown): boolean;
  /** For how long the platform redelivers by itself. A shorter gap is not read. Default: 0. */
  redeliversForMs?: number;
  /** How many places a minute are read unasked, to leave some of a small rate limit. Default: all. */
  placesPerRound?: number;
}

/** Resolves once what was missed in a place is recorded, and has that place read next. */
export type UntilRead = (place: string) => Promise<void>;

interface Position {
  /** What was said before the first start is never answered. */
  firstStart: number;
  listenedAt: number;
  /** What is left to read: the places that sort after `after`. */
  gap?: { since: number; after: string };
}

/**
 * Reads what was said while a source was down, and keeps the source's cursor until its signal
 * aborts. Call it once the source is listening, and hold live events until `caughtUp` is called,
 * so that they follow the older ones. A long gap may have places left then: `untilRead` waits for one.
 */
export async function followHistory(
  ctx: SourceContext,
  history: History,
  caughtUp: (untilRead: UntilRead) => void = () => {},
): Promise<void> {
  const position = resume(ctx, history.redeliversForMs ?? 0);
  const waiting = new WaitingPlaces();
  const untilRead: UntilRead = async (place) => position.gap && waiting.until(place);
  let roundEndsAt = 0;
  while (!ctx.signal.aborted) {
    position.listenedAt = ctx.clock.now();
    const isNewRound = position.listenedAt >= roundEndsAt;
    let isLimited = false;
    try {
      const unasked = isNewRound ? (history.placesPerRound ?? Number.POSITIVE_INFINITY) : 0;
      await readGap(ctx, history, position, { waiting, unasked });
    } catch (error) {
      if (!history.isRateLimit(error)) throw error;
      isLimited = true;
    }
    record(ctx, [], position);
    caughtUp(untilRead);
    if (isNewRound || isLimited) roundEndsAt = ctx.clock.now() + ROUND_MS;
    await pause(ctx, roundEndsAt, isLimited ? undefined : waiting);
  }
}

function resume({ cursor, clock }: SourceContext, redeliversForMs: number): Position {
  const now = clock.now();
  if (cursor === undefined) return { firstStart: now, listenedAt: now };
  const position: Position = JSON.parse(cursor);
  const { firstStart, listenedAt, gap } = position;
  if (now - listenedAt < redeliversForMs) return position;
  const since = Math.max(gap?.since ?? listenedAt - OVERLAP_MS, firstStart, now - MAX_EVENT_AGE_MS);
  return { ...position, gap: { since, after: "" } };
}

/** Reads the places that are waited for, and up to `unasked` others. */
async function readGap(
  ctx: SourceContext,
  history: History,
  position: Position,
  { waiting, unasked }: { waiting: WaitingPlaces; unasked: number },
): Promise<void> {
  const { gap } = position;
  if (!gap) return;
  const read = async (place: string): Promise<void> => {
    const events = await history.read(withDeadline(ctx, READ_DEADLINE_MS), place, gap.since);
    if (events.length > 0) record(ctx, events, position);
    waiting.markRead(place);
  };
  const readAwaited = async (): Promise<void> => {
    while (waiting.first !== undefined) await read(waiting.first);
  };

  await readAwaited();
  if (unasked === 0) return;
  const places = await history.places(withDeadline(ctx, READ_DEADLINE_MS), gap.since);
  const left = places.filter((name) => name > gap.after && !waiting.isRead(name)).sort();
  for (const place of left.slice(0, unasked)) {
    if (!waiting.isRead(place)) await read(place);
    gap.after = place;
    await readAwaited();
  }
  // Nothing may come between the last look at who waits and the end of the gap.
  while (waiting.first !== undefined) await readAwaited();
  if (left.length <= unasked) position.gap = undefined;
}

/** Does not wait, which can take a whole turn. If it fails, the core restarts the source. */
function record(ctx: SourceContext, events: InboundEvent[], position: Position): void {
  ctx.accept(events, JSON.stringify(position)).catch(() => {});
}

/** Ends early when a place is waited for. */
function pause(
  { clock, signal }: AdapterContext,
  until: number,
  waiting?: WaitingPlaces,
): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      cancel();
      if (waiting) waiting.onWait = undefined;
      signal.removeEventListener("abort", end);
      resolve();
    };
    const cancel = clock.after(until - clock.now(), end);
    if (waiting) waiting.onWait = end;
    if (signal.aborted || waiting?.first !== undefined) end();
    else signal.addEventListener("abort", end);
  });
}
