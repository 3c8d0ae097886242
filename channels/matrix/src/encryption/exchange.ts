import {
  type OlmMachine,
  type OutgoingRequest,
  RequestType,
  type ToDeviceRequest,
} from "@matrix-org/matrix-sdk-crypto-wasm";
import { path } from "@sendwell/adapter-kit";
import type { CallContext } from "../client.ts";
import type { Device } from "../device.ts";
import type { KeyStore } from "./key-store.ts";

const ROUTES: Partial<Record<RequestType, string>> = {
  [RequestType.KeysUpload]: "/keys/upload",
  [RequestType.KeysQuery]: "/keys/query",
  [RequestType.KeysClaim]: "/keys/claim",
  [RequestType.SignatureUpload]: "/keys/signatures/upload",
};

export type Owner = Pick<Device, "client" | "userId" | "deviceId">;

/** The library's state machine, for as long as the lock on its keys is held. */
export class Exchange {
  readonly machine: OlmMachine;
  readonly owner: Owner;
  readonly #store: KeyStore;
  readonly #ctx: CallContext;

  constructor(machine: OlmMachine, store: KeyStore, owner: Owner, held: AbortSignal) {
    this.machine = machine;
    this.owner = owner;
    this.#store = store;
    this.#ctx = { signal: held };
  }

  async save(): Promise<void> {
    this.#ctx.signal.throwIfAborted();
    await this.#store.save();
  }

  async removeRoomKeys(roomId: string, sessionIds: string[]): Promise<void> {
    this.#store.removeRoomKeys(roomId, sessionIds);
    await this.save();
  }

  /** Saves first: a key that has left the process must not be forgotten, or used again. */
  async call<Answer>(route: string, json: string, method = "POST"): Promise<Answer> {
    await this.save();
    return this.owner.client.call(this.#ctx, route, { method, json: JSON.parse(json) });
  }

  /** Makes one of the machine's requests, and gives it the answer. */
  async send(request: OutgoingRequest): Promise<void> {
    const { id, type, body, event_type: eventType, txn_id: txnId } = request as ToDeviceRequest;
    const isToDevice = type === RequestType.ToDevice;
    const route = isToDevice ? path`/sendToDevice/${eventType}/${txnId}` : ROUTES[type];
    // The others belong to verification and key backup, which are never started.
    if (!route) return;
    const answer = await this.call(route, body, isToDevice ? "PUT" : "POST");
    if (id) await this.machine.markRequestAsSent(id, type, JSON.stringify(answer));
  }

  /** Makes every request that the machine has waiting. */
  async flush(): Promise<void> {
    for (const request of await this.machine.outgoingRequests()) await this.send(request);
  }
}
