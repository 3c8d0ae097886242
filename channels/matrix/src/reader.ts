import { MAX_EVENT_AGE_MS, path } from "@sendwell/adapter-kit";
import type { AdapterContext, InboundMessageEvent, Json } from "sendwell/channel-outbound";
import type { Device } from "./device.ts";
import type { Encryption } from "./encryption/encryption.ts";
import { ignoring } from "./errors.ts";
import { type Members, toInbound } from "./events.ts";
import type { Settings } from "./options.ts";
import { asText, ENCRYPTED, MEMBER, type RoomEvent, relationOf } from "./protocol.ts";

const SEALED = "sealed:";

/** An event that waits for its key. Its own time is its sender's word, so `seenAt` orders it. */
type Sealed = { roomId: string; event: RoomEvent; seenAt: number; index: number };

/** Turns room events into inbound ones. One whose key has not come is stored until it does. */
export class Reader {
  readonly #device: Device;
  readonly #encryption: Encryption;
  readonly #settings: Settings;
  readonly #members = new Map<string, Members>();

  constructor(device: Device, encryption: Encryption, settings: Settings) {
    this.#device = device;
    this.#encryption = encryption;
    this.#settings = settings;
  }

  /** Takes all of a room's new events, oldest first. */
  async read(
    ctx: AdapterContext,
    roomId: string,
    events: RoomEvent[],
  ): Promise<InboundMessageEvent[]> {
    const inbound: InboundMessageEvent[] = [];
    const seenAt = ctx.clock.now();
    for (const [index, event] of events.entries()) {
      if (event.type === MEMBER) this.#noteMember(roomId, event);
      if (!this.#mayStartTurn(event)) continue;
      const readable =
        event.type === ENCRYPTED ? await this.#encryption.decrypt(ctx, roomId, event) : event;
      if (!readable) {
        const sealed = { roomId, event, seenAt, index } as unknown as Json;
        await ctx.state.set(SEALED + event.event_id, sealed, { ttlMs: MAX_EVENT_AGE_MS });
      }
      inbound.push(...(await this.#translate(ctx, roomId, readable ?? event)));
    }
    return inbound;
  }

  /** The stored events whose keys have come. Call `forget` once they are recorded. */
  async readLate(
    ctx: AdapterContext,
  ): Promise<{ events: InboundMessageEvent[]; forget(): Promise<void> }> {
    const waiting = [...(await ctx.state.list(SEALED)).values()] as unknown as Sealed[];
    waiting.sort((a, b) => b.seenAt - a.seenAt || b.index - a.index);
    const events: InboundMessageEvent[] = [];
    const opened = new Map<string, undefined>();
    // A key opens its session from some point on, so where the newest fails, the older ones would.
    const closed = new Set<string>();
    for (const { roomId, event } of waiting) {
      const session = `${roomId} ${event.sender} ${asText(event.content.session_id)}`;
      if (closed.has(session)) continue;
      const readable = await this.#encryption.decrypt(ctx, roomId, event);
      if (!readable) closed.add(session);
      else {
        events.unshift(...(await this.#translate(ctx, roomId, readable)));
        opened.set(SEALED + event.event_id, undefined);
      }
    }
    return { events, forget: async () => (opened.size > 0 ? ctx.state.update(opened) : undefined) };
  }

  #mayStartTurn(event: RoomEvent): boolean {
    const isChange = event.unsigned?.redacted_because || relationOf(event).rel_type === "m.replace";
    return event.type !== MEMBER && event.sender !== this.#device.userId && !isChange;
  }

  async #translate(
    ctx: AdapterContext,
    roomId: string,
    event: RoomEvent,
  ): Promise<InboundMessageEvent[]> {
    const members = await this.#membersOf(ctx, roomId);
    const { userId } = this.#device;
    const inbound = toInbound(event, { roomId, members, userId, bots: this.#settings.bots });
    return inbound ? [inbound] : [];
  }

  async #membersOf(ctx: AdapterContext, roomId: string): Promise<Members> {
    const known = this.#members.get(roomId);
    if (known) return known;
    type Answer = { joined: Record<string, { display_name?: unknown }> };
    const answer = await this.#device.client
      .call<Answer>(ctx, path`/rooms/${roomId}/joined_members`)
      .catch(ignoring("M_FORBIDDEN"));
    const joined = Object.entries(answer?.joined ?? {});
    const members = new Map(joined.map(([id, member]) => [id, asText(member.display_name)]));
    if (answer) this.#members.set(roomId, members);
    return members;
  }

  #noteMember(roomId: string, { state_key: userId, content }: RoomEvent): void {
    const members = this.#members.get(roomId);
    if (!members || userId === undefined) return;
    // Others may have come and gone while the bot was out of the room.
    if (userId === this.#device.userId) this.#members.delete(roomId);
    else if (content.membership === "join") members.set(userId, asText(content.displayname));
    else members.delete(userId);
  }
}
