import {
  EncryptionSettings,
  HistoryVisibility,
  RoomId,
  UserId,
} from "@matrix-org/matrix-sdk-crypto-wasm";
import { path } from "@sendwell/adapter-kit";
import { DeliveryError } from "sendwell/channel-outbound";
import type { CallContext, Client } from "../client.ts";
import { ignoring } from "../errors.ts";
import type { Content, RoomEvent } from "../protocol.ts";
import type { Exchange } from "./exchange.ts";

const MEGOLM = "m.megolm.v1.aes-sha2";

/** Who may read what is sent to a room now. */
export interface Audience {
  userIds: string[];
  includesInvited: boolean;
}

export async function audienceOf(
  client: Client,
  ctx: CallContext,
  roomId: string,
): Promise<Audience> {
  const query = { not_membership: "leave" };
  const [members, history] = await Promise.all([
    client.call<{ chunk: RoomEvent[] }>(ctx, path`/rooms/${roomId}/members`, { query }),
    client
      .call<Content>(ctx, path`/rooms/${roomId}/state/m.room.history_visibility`)
      .catch(ignoring("M_NOT_FOUND")),
  ]);
  const includesInvited = history?.history_visibility !== "joined";
  const readers = members.chunk.filter(
    ({ content: { membership } }) =>
      membership === "join" || (membership === "invite" && includesInvited),
  );
  return { userIds: readers.flatMap(({ state_key }) => state_key ?? []), includesInvited };
}

/**
 * Gives the room's key to each device of the audience that lacks it. The library makes a new key
 * when someone has left, or the old one has had its time.
 */
export async function shareRoomKey(
  exchange: Exchange,
  room: { id: string; settings: Content; audience: Audience },
  knowsDevices: boolean,
): Promise<void> {
  const { machine } = exchange;
  const settings = readSettings(room.settings, room.audience);
  // The library frees the ids that it is given.
  const users = (): UserId[] => room.audience.userIds.flatMap(parseUserId);
  await machine.updateTrackedUsers(users());
  await exchange.flush();
  if (!knowsDevices) await exchange.send(machine.queryKeysForUsers(users()));
  const claim = await machine.getMissingSessions(users());
  if (claim) await exchange.send(claim);
  for (const request of await machine.shareRoomKey(new RoomId(room.id), users(), settings)) {
    await exchange.send(request);
  }
}

/** One member with a malformed id must not keep the others from their messages. */
export function parseUserId(id: string): UserId[] {
  try {
    return [new UserId(id)];
  } catch {
    return [];
  }
}

function readSettings(content: Content, { includesInvited }: Audience): EncryptionSettings {
  const { algorithm = MEGOLM, rotation_period_ms: ms, rotation_period_msgs: count } = content;
  if (algorithm !== MEGOLM) {
    throw new DeliveryError("The room's encryption algorithm is unknown", { kind: "permission" });
  }
  const isPositive = (value: unknown): value is number =>
    Number.isSafeInteger(value) && Number(value) > 0;
  const settings = new EncryptionSettings();
  settings.historyVisibility = includesInvited
    ? HistoryVisibility.Invited
    : HistoryVisibility.Joined;
  if (isPositive(ms)) settings.rotationPeriod = BigInt(ms) * 1000n;
  if (isPositive(count)) settings.rotationPeriodMessages = BigInt(count);
  return settings;
}
