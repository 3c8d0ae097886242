import * as olm from "@matrix-org/matrix-sdk-crypto-wasm";
import { USERS } from "./protocol.ts";

const ROUTES = ["upload", "query", "claim"];

/** A person's device, with real keys. It does one thing at a time. */
export class Phone {
  readonly #keys;
  readonly #device;
  #machine;
  #last;

  constructor(keys, userId: string) {
    this.#keys = keys;
    this.#device = keys.addDevice(userId);
    this.#last = this.#start();
  }

  /** Resolves when it has done all that was asked. */
  idle() {
    return this.#last;
  }

  encrypt(roomId: string, { type, content }) {
    return this.#inTurn(async (machine) => {
      const users = () => [new olm.UserId(USERS.self)];
      await machine.updateTrackedUsers(users());
      await this.#send(machine.queryKeysForUsers(users()));
      await this.#send(await machine.getMissingSessions(users()));
      // A new key every third message, so that crashes meet keys on their way.
      const settings = Object.assign(new olm.EncryptionSettings(), { rotationPeriodMessages: 3n });
      const requests = await machine.shareRoomKey(new olm.RoomId(roomId), users(), settings);
      for (const request of requests) await this.#send(request);
      const sealed = machine.encryptRoomEvent(
        new olm.RoomId(roomId),
        type,
        JSON.stringify(content),
      );
      return { type: "m.room.encrypted", content: JSON.parse(await sealed) };
    });
  }

  /** Gives nothing if it has no key. */
  decrypt(roomId: string, event) {
    return this.#inTurn((machine) => {
      const settings = new olm.DecryptionSettings(olm.TrustRequirement.Untrusted);
      return machine.decryptRoomEvent(JSON.stringify(event), new olm.RoomId(roomId), settings).then(
        (opened) => ({ ...event, ...JSON.parse(opened.event) }),
        () => undefined,
      );
    });
  }

  async #start() {
    const { userId, deviceId } = this.#device;
    await olm.initAsync();
    this.#machine = await olm.OlmMachine.initialize(
      new olm.UserId(userId),
      new olm.DeviceId(deviceId),
    );
    for (const request of await this.#machine.outgoingRequests()) await this.#send(request);
  }

  #inTurn(work) {
    this.#last = this.#last.then(async () => {
      const events = JSON.stringify(this.#device.inbox.splice(0).map(({ event }) => event));
      const stock = new Map([["signed_curve25519", 50]]);
      if (events !== "[]")
        await this.#machine.receiveSyncChanges(events, new olm.DeviceLists(), stock);
      return work(this.#machine);
    });
    return this.#last;
  }

  async #send(request) {
    if (!request) return;
    const body = JSON.parse(request.body);
    const answer =
      request.type === olm.RequestType.ToDevice
        ? this.#keys.sendToDevice(this.#device, request.event_type, request.txn_id, body)
        : this.#keys.answer(this.#device, ROUTES[request.type], body);
    await this.#machine.markRequestAsSent(request.id, request.type, JSON.stringify(answer));
  }
}

export function sealFile(bytes: Uint8Array) {
  const sealed = olm.Attachment.encrypt(bytes);
  return { bytes: sealed.encryptedData, secret: JSON.parse(sealed.mediaEncryptionInfo) };
}

export function openFile(bytes: Uint8Array, secret: object) {
  return olm.Attachment.decrypt(new olm.EncryptedAttachment(bytes, JSON.stringify(secret)));
}
