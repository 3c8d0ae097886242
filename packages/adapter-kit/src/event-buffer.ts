import type { InboundEvent, SourceContext } from "sendwell/channel-outbound";

const MAX_KEPT = 10_000;

/** Keeps events in memory until they are recorded. Beyond 10,000, the oldest are lost. */
export interface EventBuffer {
  push(event: InboundEvent): void;
  /** Hands this run of the source what waits, and each later event until its signal aborts. */
  drainInto(ctx: SourceContext): void;
  /** The events that are not known to be recorded, oldest first. */
  waiting(): InboundEvent[];
}

/** For a platform that never repeats an event: what a failed write drops is offered to the next run. */
export function eventBuffer(): EventBuffer {
  const unrecorded = new Set<InboundEvent>();
  let source: SourceContext | undefined;

  function offer(event: InboundEvent): void {
    if (!source || source.signal.aborted) return;
    source.accept([event]).then(
      () => unrecorded.delete(event),
      () => {},
    );
  }

  return {
    push(event: InboundEvent): void {
      unrecorded.add(event);
      const [oldest] = unrecorded;
      if (oldest && unrecorded.size > MAX_KEPT) unrecorded.delete(oldest);
      offer(event);
    },
    drainInto(ctx: SourceContext): void {
      source = ctx;
      for (const event of unrecorded) offer(event);
    },
    waiting: () => [...unrecorded],
  };
}
