import type { AdapterContext, InboundMessageEvent, MessageTarget } from "sendwell/channel-outbound";

// What is kept about each thread in which the bot was spoken to. Slack cannot list threads, and a
// stream in a channel must name the person whom it is for.

const PREFIX = "thread/";
const KEPT_MS = 7 * 24 * 3_600_000;

/** Who last spoke to the bot in a thread. */
export type Asker = { user?: string; team?: string };

export function rememberThread(target: MessageTarget, asker: Asker): InboundMessageEvent["state"] {
  return target.threadId ? [{ key: keyOf(target), value: asker, ttlMs: KEPT_MS }] : undefined;
}

export function askerIn(ctx: AdapterContext, target: MessageTarget): Promise<Asker | undefined> {
  return ctx.state.get<Asker>(keyOf(target));
}

/** Each as `channel/ts`. */
export async function activeThreads(ctx: AdapterContext): Promise<string[]> {
  return [...(await ctx.state.list(PREFIX)).keys()].map((key) => key.slice(PREFIX.length));
}

function keyOf({ id, threadId }: MessageTarget): string {
  return `${PREFIX}${id}/${threadId}`;
}
