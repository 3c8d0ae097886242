import type { AdapterContext, MessageSendContext } from "sendwell/channel-outbound";

// A stream that has ended early and cannot be recalled stays in the chat. The message that replaces
// it starts at its last paragraph, which may have been cut short.

/** An answer whose first `from` characters a stream shows for good. */
type Remainder = { streamId: string; text: string; from: number };

const KEPT = { ttlMs: 7 * 24 * 3_600_000 };
const FENCE_OR_BREAK = /(`{3,})[\s\S]*?(?:\1|$)|\n\n/g;

/** Everything before the last paragraph. A code block is one paragraph. */
export function finishedPart(text: string): string {
  const last = [...text.matchAll(FENCE_OR_BREAK)].findLast(([match]) => match === "\n\n");
  return last ? text.slice(0, last.index + 2) : "";
}

/** Notes it before a stream's last frame, which may be refused. `undefined` forgets it. */
export function noteRemainder(
  { state }: AdapterContext,
  inboundId: string,
  remainder: Remainder | undefined,
): Promise<void> {
  const key = `remainder/${inboundId}`;
  return remainder ? state.set(key, remainder, KEPT) : state.delete(key);
}

/** The remainder of the answer that this call belongs to, if it has one. */
export async function findRemainder(ctx: MessageSendContext): Promise<Remainder | undefined> {
  const { relation } = ctx.message;
  const inboundId = relation?.kind === "reply" ? relation.inboundMessageId : undefined;
  return inboundId ? ctx.state.get<Remainder>(`remainder/${inboundId}`) : undefined;
}
