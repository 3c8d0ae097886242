import { hash } from "node:crypto";
import type { MessageSendContext, ReconcileResult } from "sendwell/channel-outbound";
import type { Reader } from "./reader.ts";

// The server's clock dates the rows, and ours the attempt.
const CLOCK_SKEW_MS = 15 * 60_000;

/** Names a unit in history, in the 64 bytes that Talk keeps. Talk does not deduplicate on it. */
export function referenceOf({ sendId }: MessageSendContext): string {
  return hash("sha256", sendId);
}

/** Looks for a unit in its room's history. */
export async function reconcile(reader: Reader, ctx: MessageSendContext): Promise<ReconcileResult> {
  const { id: token } = ctx.message.target;
  const room = (await reader.rooms(ctx)).find((one) => one.token === token);
  if (!room) return { status: "unresolved" };

  const attemptedAt = ctx.inDoubtSince ?? 0;
  const since = attemptedAt - CLOCK_SKEW_MS;
  const reference = referenceOf(ctx);
  let wasCleared = false;
  for await (const row of reader.history(ctx, token, since)) {
    if (row.referenceId === reference && row.actorType === "bots") {
      return { status: "sent", receipt: { platformMessageId: String(row.id) } };
    }
    wasCleared ||= row.systemMessage === "history_cleared" && row.timestamp * 1000 >= since;
  }
  const lifetimeMs = (room.messageExpiration || Number.POSITIVE_INFINITY) * 1000;
  const mayHaveExpired = ctx.clock.now() - attemptedAt >= lifetimeMs;
  return { status: wasCleared || mayHaveExpired ? "unresolved" : "not_sent" };
}
