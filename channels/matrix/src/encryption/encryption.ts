import {
  DecryptionSettings,
  DeviceId,
  DeviceLists,
  initAsync,
  OlmMachine,
  RoomId,
  TrustRequirement,
  UserId,
} from "@matrix-org/matrix-sdk-crypto-wasm";
import type { AdapterContext, AdapterState } from "sendwell/channel-outbound";
import { asContent, type Content, type Draft, type RoomEvent, type Sync } from "../protocol.ts";
import { Exchange, type Owner } from "./exchange.ts";
import { KeyStore } from "./key-store.ts";
import { noteKeyInUse } from "./pruning.ts";
import { publish } from "./publish.ts";
import { audienceOf, parseUserId, shareRoomKey } from "./room-key.ts";

// How many one-time keys the library keeps on the server.
const FULL_STOCK = 50;
// Past a long poll's length, the sync that reports new devices has stopped.
const DEVICES_KNOWN_FOR_MS = 35_000;
const RETRY_REQUESTS_AFTER_MS = 30_000;

/** End-to-end encryption for one device. Whatever it returns, the keys behind it are on disk. */
export class Encryption {
  readonly #owner: Owner;
  readonly #state: AdapterState;
  #open: { machine: OlmMachine; store: KeyStore } | undefined;
  #lastWork: Promise<unknown> = Promise.resolve();
  #isPublished = false;
  #syncedAt = Number.NEGATIVE_INFINITY;
  /** When to make the requests that are waiting, if any are. */
  #requestsDueAt: number | undefined = 0;

  constructor(owner: Owner, state: AdapterState) {
    this.#owner = owner;
    this.#state = state;
  }

  /** The content of an `m.room.encrypted` event that the room's members can read. */
  async encrypt(
    ctx: AdapterContext,
    id: string,
    settings: Content,
    draft: Draft,
  ): Promise<Content> {
    const audience = await audienceOf(this.#owner.client, ctx, id);
    return this.#withKeys(ctx, async (exchange) => {
      await this.#publish(exchange);
      const knowsDevices = ctx.clock.now() - this.#syncedAt < DEVICES_KNOWN_FOR_MS;
      await shareRoomKey(exchange, { id, settings, audience }, knowsDevices);
      const content = JSON.stringify(draft.content);
      const sealed = JSON.parse(
        await exchange.machine.encryptRoomEvent(new RoomId(id), draft.type, content),
      );
      const senderKey = exchange.machine.identityKeys.curve25519.toBase64();
      await noteKeyInUse(ctx, exchange, { roomId: id, senderKey, sessionId: sealed.session_id });
      return sealed;
    });
  }

  /** The event as it was written, or nothing if this device cannot read it yet. */
  decrypt(ctx: AdapterContext, roomId: string, event: RoomEvent): Promise<RoomEvent | undefined> {
    return this.#withKeys(ctx, async (exchange) => {
      const opened = await open(exchange.machine, roomId, event);
      if (!opened) return undefined;
      const sessionId = String(event.content.session_id);
      await noteKeyInUse(ctx, exchange, { roomId, senderKey: opened.senderKey, sessionId });
      return opened.event;
    });
  }

  /** Stores the keys that a sync has brought, and makes new ones. A first sync reports no changes. */
  async takeSync(ctx: AdapterContext, sync: Sync, isFirst: boolean): Promise<void> {
    const { changed = [], left = [] } = sync.device_lists ?? {};
    const events = sync.to_device?.events ?? [];
    const counts = sync.device_one_time_keys_count ?? {};
    const fallbacks = sync.device_unused_fallback_key_types;
    const isShort = (counts.signed_curve25519 ?? 0) < FULL_STOCK || fallbacks?.length === 0;
    const hasNews = events.length + changed.length + left.length > 0;

    if (isFirst || hasNews || (isShort && this.#isPublished)) {
      await this.#withKeys(ctx, async ({ machine }) => {
        if (isFirst) await machine.markAllTrackedUsersAsDirty();
        await machine.receiveSyncChanges(
          JSON.stringify(events),
          new DeviceLists(changed.flatMap(parseUserId), left.flatMap(parseUserId)),
          new Map(Object.entries(counts)),
          fallbacks && new Set(fallbacks),
        );
      });
      this.#requestsDueAt ??= 0;
    }
    this.#syncedAt = ctx.clock.now();
  }

  /** Publishes our keys and fetches others', if that is due. After a failure it is not, for a while. */
  async makeDueRequests(ctx: AdapterContext): Promise<void> {
    if (this.#requestsDueAt === undefined || ctx.clock.now() < this.#requestsDueAt) return;
    this.#requestsDueAt = ctx.clock.now() + RETRY_REQUESTS_AFTER_MS;
    await this.#withKeys(ctx, async (exchange) => {
      await this.#publish(exchange);
      await exchange.flush();
    });
    this.#requestsDueAt = undefined;
  }

  async close(): Promise<void> {
    await this.#lastWork.catch(() => {});
    this.#unload();
  }

  async #publish(exchange: Exchange): Promise<void> {
    if (!this.#isPublished) await publish(exchange);
    this.#isPublished = true;
  }

  /** Ratchets move with each use, so workers take turns, and each starts from what the last saved. */
  #withKeys<Value>(
    ctx: AdapterContext,
    work: (exchange: Exchange) => Promise<Value>,
  ): Promise<Value> {
    const done = this.#state.locked(ctx.signal, async (held) => {
      if (await this.#open?.store.isStale()) this.#unload();
      this.#open ??= await this.#load();
      const exchange = new Exchange(this.#open.machine, this.#open.store, this.#owner, held);
      const value = await work(exchange);
      await exchange.save();
      return value;
    });
    this.#lastWork = done;
    return done;
  }

  async #load(): Promise<{ machine: OlmMachine; store: KeyStore }> {
    const { userId, deviceId } = this.#owner;
    await initAsync();
    const store = new KeyStore(this.#state, `keys:${userId} ${deviceId} `);
    const machine = await store.open(() =>
      OlmMachine.initialize(new UserId(userId), new DeviceId(deviceId), store.name),
    );
    return { machine, store };
  }

  #unload(): void {
    this.#open?.machine.close();
    this.#open?.store.close();
    this.#open = undefined;
  }
}

async function open(
  machine: OlmMachine,
  roomId: string,
  event: RoomEvent,
): Promise<{ event: RoomEvent; senderKey: string } | undefined> {
  try {
    const anyDevice = new DecryptionSettings(TrustRequirement.Untrusted);
    const json = JSON.stringify(event);
    const opened = await machine.decryptRoomEvent(json, new RoomId(roomId), anyDevice);
    const { type, content } = JSON.parse(opened.event);
    const senderKey = opened.senderCurve25519Key;
    return { event: { ...event, type, content: asContent(content) }, senderKey };
  } catch {
    return undefined;
  }
}
