import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";

const PATIENCE_MS = 30_000;

export async function register(baseUrl: string) {
  const account = {
    username: `u${randomUUID()}`,
    password: randomUUID(),
    auth: { type: "m.login.dummy" },
  };
  const request = { method: "POST", body: JSON.stringify(account) };
  const response = await fetch(`${baseUrl}/_matrix/client/v3/register`, request);
  if (!response.ok) throw new Error(`Synapse refused to register: ${await response.text()}`);
  const { user_id: userId, device_id: deviceId, access_token: accessToken } = await response.json();
  return { userId, deviceId, accessToken };
}

/** Asks until there is an answer. */
async function eventually(what: string, ask) {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await delay(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Timed out waiting until ${what}.`);
}

/** A person on matrix-js-sdk, the library behind Element Web, with its encryption on. */
export async function startPerson(baseUrl: string) {
  const sdk = await import("matrix-js-sdk");
  const { logger } = await import("matrix-js-sdk/lib/logger.js");
  const quiet = () => {};
  const silent = {
    trace: quiet,
    debug: quiet,
    info: quiet,
    warn: quiet,
    error: quiet,
    getChild: () => silent,
  };
  logger.disableAll();
  const client = sdk.createClient({ baseUrl, logger: silent, ...(await register(baseUrl)) });
  await client.initRustCrypto({ useIndexedDB: false });
  await client.startClient();
  await eventually("the person has synced", () => client.isInitialSyncComplete());

  return {
    client,
    async createRoom(invite: string[], encrypted: boolean) {
      const content = { algorithm: "m.megolm.v1.aes-sha2" };
      const initial_state = encrypted ? [{ type: "m.room.encryption", content }] : [];
      const { room_id: id } = await client.createRoom({ invite, initial_state });
      const isKnown = () => invite.every((userId) => client.getRoom(id)?.getMember(userId));
      await eventually("the person sees the room", isKnown);
      return id;
    },
    /** An event's content, once this client can read it. */
    async read(roomId: string, eventId: string) {
      const raw = await client.fetchRoomEvent(roomId, eventId);
      return eventually(`the person can decrypt ${eventId}`, async () => {
        const event = new sdk.MatrixEvent(raw);
        await client.decryptEventIfNeeded(event);
        return !event.isDecryptionFailure() && event.getContent();
      });
    },
    knowsDeviceOf: (userId: string) =>
      eventually("the person knows the bot's device", async () => {
        const devices = await client.getCrypto().getUserDeviceInfo([userId]);
        return devices.get(userId)?.size > 0;
      }),
  };
}
