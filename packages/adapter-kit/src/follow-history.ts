import type { AdapterContext, InboundEvent, SourceContext } from "sendwell/channel-outbound";

const ROUND_MS = 60_000;
// Covers a socket that was dead before anyone noticed, and a clock that differs from the platform's.
const OVERLAP_MS = 180_000;
// The inbox forgets events after seven days, and would take older ones for new.
const LONGEST_GAP_MS = 6 * 24 * 3_600_000;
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
}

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
 * so that they follow the older ones.
 */
export async function followHistory(
  ctx: SourceContext,
  history: History,
  caughtUp: () => void = () => {},
): Promise<void> {
  const position = resume(ctx, history.redeliversForMs ?? 0);
  while (!ctx.signal.aborted) {
    position.listenedAt = ctx.clock.now();
    try {
      await readGap(ctx, history, position);
    } catch (error) {
      if (!history.isRateLimit(error)) throw error;
    }
    record(ctx, [], position);
    caughtUp();
    await nextRound(ctx);
  }
}

function resume({ cursor, clock }: SourceContext, redeliversForMs: number): Position {
  const now = clock.now();
  if (cursor === undefined) return { firstStart: now, listenedAt: now };
  const position: Position = JSON.parse(cursor);
  const { firstStart, listenedAt, gap } = position;
  if (now - listenedAt < redeliversForMs) return position;
  const since = Math.max(gap?.since ?? listenedAt - OVERLAP_MS, firstStart, now - LONGEST_GAP_MS);
  return { ...position, gap: { since, after: "" } };
}

async function readGap(ctx: SourceContext, history: History, position: Position): Promise<void> {
  const { gap } = position;
  if (!gap) return;
  const places = await history.places(withDeadline(ctx), gap.since);
  for (const place of places.filter((name) => name > gap.after).sort()) {
    const events = await history.read(withDeadline(ctx), place, gap.since);
    gap.after = place;
    if (events.length > 0) record(ctx, events, position);
  }
  position.gap = undefined;
}

/** Does not wait, which can take a whole turn. If it fails, the core restarts the source. */
function record(ctx: SourceContext, events: InboundEvent[], position: Position): void {
  ctx.accept(events, JSON.stringify(position)).catch(() => {});
}

function withDeadline({ signal, state, clock }: AdapterContext): AdapterContext {
  return { state, clock, signal: AbortSignal.any([signal, AbortSignal.timeout(READ_DEADLINE_MS)]) };
}

function nextRound({ clock, signal }: AdapterContext): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      cancel();
      signal.removeEventListener("abort", end);
      resolve();
    };
    const cancel = clock.after(ROUND_MS, end);
    if (signal.aborted) end();
    else signal.addEventListener("abort", end);
  });
}
