import {
  DeliveryError,
  type MessageSendContext,
  type PlatformMessage,
  type ReconcileResult,
} from "sendwell/channel-outbound";
import { history, roomOf } from "./client.ts";
import type { Device } from "./device.ts";
import { ENCRYPTED, MESSAGE, SEND_ID } from "./protocol.ts";
import type { Room } from "./room.ts";

const CLOCK_SKEW_MS = 5 * 60_000;
// A call's deadline, and the time in which it may still land after that.
const LANDS_WITHIN_MS = 45_000;

export function receiptOf(ctx: MessageSendContext, eventId: string): PlatformMessage {
  return { platformMessageId: eventId, threadId: ctx.message.target.threadId };
}

/** Looks among our own events for the one that carries the unit's id. */
export async function reconcile(
  { client, userId }: Device,
  ctx: MessageSendContext,
): Promise<ReconcileResult> {
  const oldest = (ctx.inDoubtSince ?? ctx.clock.now()) - CLOCK_SKEW_MS;
  const filter = { senders: [userId], types: [MESSAGE, ENCRYPTED] };
  let hasErased = false;
  for await (const event of history(client, ctx, await roomOf(client, ctx), { filter })) {
    // An age, where the server gives one, holds even if its clock differs from ours.
    const ageMs = event.unsigned?.age;
    if ((ageMs === undefined ? event.origin_server_ts : ctx.clock.now() - ageMs) < oldest) break;
    if (event.content[SEND_ID] === ctx.idempotencyKey) {
      return { status: "sent", receipt: receiptOf(ctx, event.event_id) };
    }
    // A redaction erases the id, so this may be the unit, deleted by a moderator.
    hasErased ||=
      Boolean(event.unsigned?.redacted_because) && !(await ctx.isClaimed(event.event_id));
  }
  return { status: hasErased ? "unresolved" : "not_sent" };
}

/**
 * A transaction id stops a repeat only from the same device, with the same event type. If either
 * has changed since the doubt began, history is asked first.
 */
export async function findEarlierTry(
  device: Device,
  ctx: MessageSendContext,
  room: Room,
): Promise<PlatformMessage | undefined> {
  const { inDoubtSince } = ctx;
  const changedAt = Math.max(device.since, room.encryption?.since ?? 0);
  if (inDoubtSince === undefined || inDoubtSince > changedAt) return undefined;
  const retryAfterMs = changedAt + LANDS_WITHIN_MS - ctx.clock.now();
  const result = await reconcile(device, ctx);
  if (result.status === "sent") return result.receipt as PlatformMessage;
  if (result.status === "unresolved") {
    throw new DeliveryError("An earlier try may have been deleted", { kind: "permission" });
  }
  if (retryAfterMs <= 0) return undefined;
  const verdict = { kind: "rate_limit", scope: "message", retryAfterMs } as const;
  throw new DeliveryError("An earlier try may still land", verdict);
}
