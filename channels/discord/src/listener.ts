import {
  type APIMessage,
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
} from "discord-api-types/v10";
import type { InboundEvent, SourceContext } from "sendwell/channel-outbound";
import {
  type Client,
  DIRECT_CHANNELS,
  directChannelEntry,
  directTarget,
  historyAfter,
} from "./client.ts";
import { isOutOfReach } from "./errors.ts";
import { fromInteraction, fromMessage, fromReaction, type Happening } from "./events.ts";
import { Guilds } from "./guilds.ts";
import { catchUp, DIRECT, fallBehind, gapStart, type Position } from "./position.ts";
import { snowflakeAt, timeOf } from "./snowflake.ts";

// Their `last_message_id` names a post, and they have no messages of their own.
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

/** Turns one connection's dispatches into recorded events. Give it one at a time. */
export class Listener {
  readonly #client: Client;
  readonly #ctx: SourceContext;
  readonly #selfId: string;
  readonly #position: Position;
  readonly #guilds: Guilds;
  /** False during a replay, whose events are older than their arrival. */
  #isLive = false;

  constructor(client: Client, ctx: SourceContext, selfId: string, position: Position) {
    this.#client = client;
    this.#ctx = ctx;
    this.#selfId = selfId;
    this.#position = position;
    this.#guilds = new Guilds(client, ctx, selfId);
  }

  async take(dispatch: GatewayDispatchPayload, arrivedAt: number): Promise<void> {
    const position = this.#position;
    const isGreeting = dispatch.t === Event.Ready || dispatch.t === Event.Resumed;
    if (dispatch.t === Event.Ready) this.#begin(dispatch.d, dispatch.s);
    if (isGreeting) await this.#goLive();
    if (dispatch.t === Event.GuildCreate) await this.#readGuild(dispatch.d);
    if (dispatch.t === Event.GuildDelete) {
      if (dispatch.d.unavailable) fallBehind(position, [dispatch.d.id]);
      else catchUp(position, dispatch.d.id);
    }
    const events = await this.#eventsOf([await this.#happeningOf(dispatch)]);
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
      catchUp(this.#position, DIRECT);
    }
    this.#isLive = true;
  }

  async #readGuild(guild: GatewayGuildCreateDispatchData): Promise<void> {
    if (guild.unavailable) return;
    const since = gapStart(this.#position, guild.id, this.#ctx.clock.now());
    for (const channel of [...guild.channels, ...guild.threads]) {
      this.#guilds.note(channel, guild.id);
      const lastId = "last_message_id" in channel ? channel.last_message_id : undefined;
      if (since === undefined || !lastId || FORUMS.includes(channel.type)) continue;
      if (timeOf(lastId) >= since) await this.#readChannel(channel.id, guild.id, since);
    }
    catchUp(this.#position, guild.id);
  }

  /** Discord gives a few pages and then a 429, which ends this run. The next goes on from there. */
  async #readChannel(id: string, guildId: string | undefined, since: number): Promise<void> {
    const position = this.#position;
    const readUpTo = position.readUpTo[id];
    const after = readUpTo && timeOf(readUpTo) >= since ? readUpTo : snowflakeAt(since);
    try {
      for await (const page of historyAfter(this.#client, this.#ctx, id, after)) {
        const happenings: (Happening | undefined)[] = [];
        for (const message of page) happenings.push(await this.#fromMessage(message, guildId));
        const events = await this.#eventsOf(happenings);
        position.readUpTo[id] = page.at(-1)?.id ?? position.readUpTo[id] ?? after;
        this.#ctx.accept(events, JSON.stringify(position));
      }
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  }

  async #happeningOf(dispatch: GatewayDispatchPayload): Promise<Happening | undefined> {
    const selfId = this.#selfId;
    switch (dispatch.t) {
      case Event.MessageCreate:
        return this.#fromMessage(dispatch.d, dispatch.d.guild_id);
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

  async #fromMessage(message: APIMessage, guildId?: string): Promise<Happening | undefined> {
    const namesRoles = guildId && message.mention_roles.length > 0;
    const roleId = namesRoles ? await this.#guilds.ownRole(guildId) : undefined;
    return fromMessage(message, guildId, { id: this.#selfId, roleId });
  }

  async #eventsOf(happenings: (Happening | undefined)[]): Promise<InboundEvent[]> {
    const events: InboundEvent[] = [];
    for (const { channelId, guildId, message, ...event } of happenings.filter((one) => !!one)) {
      const userId = message.sender.id;
      const target = guildId
        ? await this.#guilds.targetOf(channelId, guildId)
        : directTarget(userId);
      const state = guildId ? undefined : [directChannelEntry(userId, channelId)];
      events.push({ ...event, type: "message", message: { ...message, target }, state });
    }
    return events;
  }
}
