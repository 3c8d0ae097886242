import type { AdapterContext, InboundEvent, SourceContext } from "sendwell/channel-outbound";

const PREFIX = "unrecorded/";

/**
 * Keeps events in the private state until the inbox has them. A message can arrive before the source
 * runs, and waiting for the inbox would hold a lock that the reply needs. Calls must not overlap.
 */
export class Journal {
  #source: SourceContext | undefined;
  #position = 0;

  /** Resolves once the event is on disk. */
  async keep({ state, clock }: AdapterContext, event: InboundEvent): Promise<void> {
    this.#position = Math.max(this.#position + 1, Math.floor(clock.now()) * 1000);
    const key = PREFIX + this.#position;
    await state.set(key, JSON.stringify(event));
    this.#offer(key, event);
  }

  /** Hands this run of the source what waits, oldest first, and each later event. */
  async drainInto(ctx: SourceContext): Promise<void> {
    const waiting = [...(await ctx.state.list<string>(PREFIX))];
    this.#source = ctx;
    waiting.sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [key, event] of waiting) this.#offer(key, JSON.parse(event));
  }

  #offer(key: string, event: InboundEvent): void {
    const source = this.#source;
    if (!source || source.signal.aborted) return;
    // After a failure the entry stays for the next run, and the inbox drops a repeat.
    source
      .accept([event])
      .then(() => source.state.delete(key))
      .catch(() => {});
  }
}
