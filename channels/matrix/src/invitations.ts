import { HttpError, path, withDeadline } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Device } from "./device.ts";
import type { Settings } from "./options.ts";
import { MEMBER, type Sync, serverOf } from "./protocol.ts";

const OPEN = "invitation:";
const KEPT_FOR_MS = 24 * 3_600_000;
const JOIN_EVERY_MS = 30_000;
const JOIN_DEADLINE_MS = 10_000;

/**
 * Joins the rooms that the bot is invited to. A sync names each only once, and a room on a server
 * that is down must not hold up the others, so an invitation is kept until it has been answered.
 */
export async function acceptInvitations(
  { client, userId }: Device,
  ctx: AdapterContext,
  sync: Sync,
  { acceptInvitesFrom = [serverOf(userId)] }: Settings,
): Promise<void> {
  const { state, clock } = ctx;
  for (const [roomId, room] of Object.entries(sync.rooms?.invite ?? {})) {
    const invitation = room.invite_state?.events?.findLast(
      (event) => event.type === MEMBER && event.state_key === userId,
    );
    const names = invitation ? ["*", invitation.sender, serverOf(invitation.sender)] : [];
    if (!names.some((name) => acceptInvitesFrom.includes(name))) continue;
    await state.set(OPEN + roomId, { at: clock.now(), dueAt: 0 });
  }

  for (const [key, { at, dueAt }] of await state.list<{ at: number; dueAt: number }>(OPEN)) {
    if (clock.now() < dueAt) continue;
    const isAnswered = await client
      .call(withDeadline(ctx, JOIN_DEADLINE_MS), path`/rooms/${key.slice(OPEN.length)}/join`, {
        json: {},
      })
      .then(() => true, isRefusal);
    if (isAnswered || clock.now() - at > KEPT_FOR_MS) await state.delete(key);
    else await state.set(key, { at, dueAt: clock.now() + JOIN_EVERY_MS });
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof HttpError && error.status === 403;
}
