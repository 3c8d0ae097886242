import type { AdapterContext } from "sendwell/channel-outbound";

/** A context for calls that must end within `deadlineMs`. A source's own signal has no deadline. */
export function withDeadline(ctx: AdapterContext, deadlineMs: number): AdapterContext {
  const signal = AbortSignal.any([ctx.signal, AbortSignal.timeout(deadlineMs)]);
  return { state: ctx.state, clock: ctx.clock, signal };
}
