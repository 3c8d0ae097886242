import { type CallContext, type Client, history } from "./client.ts";
import {
  ENCRYPTED,
  type JoinedRoom,
  MEMBER,
  MESSAGE,
  REACTION,
  type RoomEvent,
} from "./protocol.ts";

/** The events that matter to a bot. */
export const TIMELINE_FILTER = { types: [MESSAGE, ENCRYPTED, REACTION, MEMBER] };

/** The cursor. */
export interface Position {
  userId: string;
  /** What was said before the first start is never answered. */
  firstStart: number;
  /** The last sync's `next_batch`. */
  since?: string;
}

/**
 * What has happened in a room between two syncs, oldest first. A sync leaves out the start of a
 * long run, which is fetched, and shows a new room's old talk, which is dropped.
 */
export async function newEvents(
  client: Client,
  ctx: CallContext,
  roomId: string,
  { timeline }: JoinedRoom,
  { userId, firstStart, since, until }: Position & { until: string },
): Promise<RoomEvent[]> {
  const isOld = (event: RoomEvent): boolean => event.origin_server_ts < firstStart;
  const isOurs = (event: RoomEvent, membership: string): boolean =>
    event.type === MEMBER &&
    event.state_key === userId &&
    event.content.membership === membership &&
    event.unsigned?.prev_content?.membership !== membership;

  async function readBack(
    range: { from: string; to?: string },
    isTooFar: (event: RoomEvent) => boolean,
  ): Promise<RoomEvent[]> {
    const found: RoomEvent[] = [];
    for await (const event of history(client, ctx, roomId, { ...range, filter: TIMELINE_FILTER })) {
      if (isTooFar(event)) break;
      found.push(event);
    }
    return found.reverse();
  }

  // Another server's clock may be wrong, so times decide only where there is no position.
  const isHistory = since ? (): boolean => false : isOld;
  let events = timeline?.events ?? [];
  if (timeline?.limited && timeline.prev_batch && !events.some(isHistory)) {
    events = (await readBack({ from: timeline.prev_batch, to: since }, isHistory)).concat(events);
  }
  events = events.filter((event) => !isHistory(event));

  const joinedAt = events.findLastIndex((event) => isOurs(event, "join"));
  if (joinedAt < 0) return events;
  const wasInvited = events[joinedAt]?.unsigned?.prev_content?.membership === "invite";
  if (!wasInvited) return events.slice(joinedAt);
  // People start talking as soon as they have invited someone.
  return readBack({ from: until }, (event) => isOurs(event, "invite") || isOld(event));
}
