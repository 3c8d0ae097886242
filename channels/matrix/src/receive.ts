import { withDeadline } from "@sendwell/adapter-kit";
import type { InboundEvent, SourceContext } from "sendwell/channel-outbound";
import type { Device } from "./device.ts";
import { ignoring } from "./errors.ts";
import { acceptInvitations } from "./invitations.ts";
import type { Settings } from "./options.ts";
import type { Sync } from "./protocol.ts";
import { Reader } from "./reader.ts";
import { newEvents, type Position, TIMELINE_FILTER } from "./timeline.ts";

const LONG_POLL_MS = 30_000;
const ROUND_DEADLINE_MS = 300_000;
const NONE = { not_types: ["*"] };
const FILTER = JSON.stringify({
  presence: NONE,
  account_data: NONE,
  room: {
    timeline: { ...TIMELINE_FILTER, limit: 50 },
    state: { ...NONE, lazy_load_members: true },
    ephemeral: NONE,
    account_data: NONE,
  },
});

/**
 * Follows `/sync` from the stored position. Asking for more makes the server forget the keys that
 * it has delivered, so those are stored first. Room events can always be read again, so a slow
 * turn holds back only the stored position.
 */
export async function listen(
  device: Device,
  ctx: SourceContext,
  settings: Settings,
): Promise<void> {
  const { client, userId } = device;
  let position: Position | undefined = ctx.cursor && JSON.parse(ctx.cursor);
  if (position?.userId !== userId) {
    position = { userId, firstStart: ctx.clock.now() };
    await ctx.accept([], JSON.stringify(position));
  }
  const encryption = await device.encryption();
  const reader = new Reader(device, encryption, settings);

  for (let isFirst = true; !ctx.signal.aborted; isFirst = false) {
    const { since } = position;
    const query = { since, filter: FILTER, timeout: isFirst ? 0 : LONG_POLL_MS };
    const patienceMs = since && !isFirst ? 2 * LONG_POLL_MS : ROUND_DEADLINE_MS;
    const sync: Sync = await client.call(withDeadline(ctx, patienceMs), "/sync", { query });

    const round = withDeadline(ctx, ROUND_DEADLINE_MS);
    await encryption.takeSync(round, sync, since === undefined);
    // Plain rooms, and what is readable already, do not wait for this to succeed.
    await encryption
      .makeDueRequests(round)
      .catch((error) => ctx.signal.aborted || ctx.report(error));
    const mayHaveKeys = isFirst || Boolean(sync.to_device?.events?.length);
    const late = mayHaveKeys ? await reader.readLate(round) : undefined;
    const events: InboundEvent[] = [...(late?.events ?? [])];
    for (const [roomId, room] of Object.entries(sync.rooms?.join ?? {})) {
      const range = { ...position, until: sync.next_batch };
      const said = await newEvents(client, round, roomId, room, range).catch(
        // The bot has been removed from the room since.
        ignoring("M_FORBIDDEN"),
      );
      events.push(...(await reader.read(round, roomId, said ?? [])));
    }
    await acceptInvitations(device, round, sync, settings);

    position = { ...position, since: sync.next_batch };
    // If this fails, the core restarts the source from the stored position.
    ctx
      .accept(events, JSON.stringify(position))
      .then(late?.forget)
      .catch(() => {});
    ctx.ready();
  }
}
