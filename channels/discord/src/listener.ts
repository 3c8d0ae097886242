import {
  type APIChannel,
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
  Routes,
} from "discord-api-types/v10";
import type { InboundEvent, MessageTarget, SourceContext } from "sendwell/channel-outbound";
import {
  type Client,
  DIRECT_CHANNELS,
  directChannelEntry,
  directTarget,
  historyAfter,
} from "./client.ts";
import { isOutOfReach } from "./errors.ts";
import { fromInteraction, fromMessage, fromReaction, type Happening } from "./events.ts";
import { DIRECT, fallBehind, gapStart, type Position } from "./position.ts";
import { snowflakeAt, timeOf } from "./snowflake.ts";

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
// Their `last_message_id` names a post, and they have no messages of their own.
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

/** Turns one connection's dispatches into recorded events. Give it one at a time. */
export class Listener {
  readonly #client: Client;
  readonly #ctx: SourceContext;
  readonly #selfId: string;
  readonly #position: Position;
  readonly #targets = new Map<string, MessageTarget>();
  /** False during a replay, whose events are older than their arrival. */
  #isLive = false;

  constructor(client: Client, ctx: SourceContext, selfId: string, position: Position) {
    this.#client = client;
    this.#ctx = ctx;
    this.#selfId = selfId;
    this.#position = position;
  }

  async take(dispatch: GatewayDispatchPayload, arrivedAt: number): Promise<void> {
    const position = this.#position;
    const isGreeting = dispatch.t === Event.Ready || dispatch.t === Event.Resumed;
    if (dispatch.t === Event.Ready) this.#begin(dispatch.d, dispatch.s);
    if (isGreeting) await this.#goLive();
    if (dispatch.t === Event.GuildCreate) await this.#readGuild(dispatch.d);
    if (dispatch.t === Event.GuildDelete) {
      if (dispatch.d.unavailable) fallBehind(position, [dispatch.d.id]);
      else delete position.behind[dispatch.d.id];
    }
    const events = await this.#eventsOf([this.#happeningOf(dispatch)]);
    if (position.session) position.session.sequence = dispatch.s ?? position.session.sequence;
    if (events.length > 0 || isGreeting) this.save(arrivedAt, events);
  }

  /** Records events with the position. It does not wait: if the write fails, the core ends this run. */
  save(heardAt: number, events: InboundEvent[] = []): void {
    if (this.#isLive) this.#position.heardAt = heardAt;
    this.#ctx.accept(events, JSON.stringify(this.#position));
  }

  #begin(ready: GatewayReadyDispatchData, sequence: number): void {
    const position = this.#position;
    position.session = { id: ready.session_id, url: ready.resume_gateway_url, sequence };
    fallBehind(position, [DIRECT, ...ready.guilds.map(({ id }) => id)]);
    // Saved at once, so that a failure in catching up costs no second login.
    this.save(position.heardAt);
  }

  async #goLive(): Promise<void> {
    const { state, clock } = this.#ctx;
    this.#ctx.ready();
    const since = gapStart(this.#position, DIRECT, clock.now());
    if (since !== undefined) {
      for (const channelId of (await state.list<string>(DIRECT_CHANNELS)).values()) {
        await this.#readChannel(channelId, undefined, since);
      }
      delete this.#position.behind[DIRECT];
    }
    this.#isLive = true;
  }

  async #readGuild(guild: GatewayGuildCreateDispatchData): Promise<void> {
    if (guild.unavailable) return;
    const since = gapStart(this.#position, guild.id, this.#ctx.clock.now());
    for (const channel of [...guild.channels, ...guild.threads]) {
      this.#targets.set(channel.id, targetOf(channel, guild.id));
      const lastId = "last_message_id" in channel ? channel.last_message_id : undefined;
      if (since === undefined || !lastId || FORUMS.includes(channel.type)) continue;
      if (timeOf(lastId) >= since) await this.#readChannel(channel.id, guild.id, since);
    }
    delete this.#position.behind[guild.id];
  }

  async #readChannel(id: string, guildId: string | undefined, since: number): Promise<void> {
    try {
      for await (const page of historyAfter(this.#client, this.#ctx, id, snowflakeAt(since))) {
        const happenings = page.map((message) => fromMessage(message, guildId, this.#selfId));
        this.#ctx.accept(await this.#eventsOf(happenings));
      }
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  }

  #happeningOf(dispatch: GatewayDispatchPayload): Happening | undefined {
    const selfId = this.#selfId;
    switch (dispatch.t) {
      case Event.MessageCreate:
        return fromMessage(dispatch.d, dispatch.d.guild_id, selfId);
      case Event.InteractionCreate:
        return fromInteraction(dispatch.d);
      case Event.MessageReactionAdd:
      case Event.MessageReactionRemove: {
        const id = `${this.#position.session?.id}:${dispatch.s}`;
        const removed = dispatch.t === Event.MessageReactionRemove;
        return fromReaction(dispatch.d, { id, removed, selfId });
      }
      default:
        return undefined;
    }
  }

  async #eventsOf(happenings: (Happening | undefined)[]): Promise<InboundEvent[]> {
    const events: InboundEvent[] = [];
    for (const { channelId, guildId, message, ...event } of happenings.filter((one) => !!one)) {
      const userId = message.sender.id;
      const target = guildId ? await this.#lookUp(channelId, guildId) : directTarget(userId);
      const state = guildId ? undefined : [directChannelEntry(userId, channelId)];
      events.push({ ...event, type: "message", message: { ...message, target }, state });
    }
    return events;
  }

  /** A message does not say whether its channel is a thread, and a resumed session lists none. */
  async #lookUp(id: string, guildId: string): Promise<MessageTarget> {
    const known = this.#targets.get(id);
    if (known) return known;
    try {
      const channel = await this.#client.call<APIChannel>(this.#ctx, "GET", Routes.channel(id));
      const target = targetOf(channel, guildId);
      this.#targets.set(id, target);
      return target;
    } catch (error) {
      if (isOutOfReach(error)) return { kind: "group", id, spaceId: guildId };
      throw error;
    }
  }
}

function targetOf(channel: APIChannel, spaceId: string): MessageTarget {
  const parentId = "parent_id" in channel && THREADS.includes(channel.type) && channel.parent_id;
  const label = channel.name ?? undefined;
  return parentId
    ? { kind: "thread", id: parentId, threadId: channel.id, spaceId, label }
    : { kind: "group", id: channel.id, spaceId, label };
}
