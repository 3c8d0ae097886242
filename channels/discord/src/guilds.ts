import { type APIChannel, type APIRole, ChannelType, Routes } from "discord-api-types/v10";
import type { MessageTarget } from "sendwell/channel-outbound";
import type { CallContext, Client } from "./client.ts";
import { isOutOfReach } from "./errors.ts";

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** What a message does not say about its server. A resumed session lists nothing, so this asks. */
export class Guilds {
  readonly #client: Client;
  readonly #ctx: CallContext;
  readonly #selfId: string;
  readonly #targets = new Map<string, MessageTarget>();
  readonly #ownRoles = new Map<string, string | undefined>();

  constructor(client: Client, ctx: CallContext, selfId: string) {
    this.#client = client;
    this.#ctx = ctx;
    this.#selfId = selfId;
  }

  note(channel: APIChannel, spaceId: string): MessageTarget {
    const parentId = "parent_id" in channel && THREADS.includes(channel.type) && channel.parent_id;
    const label = channel.name ?? undefined;
    const target: MessageTarget = parentId
      ? { kind: "thread", id: parentId, threadId: channel.id, spaceId, label }
      : { kind: "group", id: channel.id, spaceId, label };
    this.#targets.set(channel.id, target);
    return target;
  }

  async targetOf(id: string, guildId: string): Promise<MessageTarget> {
    const known = this.#targets.get(id);
    if (known) return known;
    const channel = await this.#get<APIChannel>(Routes.channel(id));
    return channel ? this.note(channel, guildId) : { kind: "group", id, spaceId: guildId };
  }

  /** The role that came with the bot. It has the bot's name, so people mention it by mistake. */
  async ownRole(guildId: string): Promise<string | undefined> {
    if (!this.#ownRoles.has(guildId)) {
      const roles = await this.#get<APIRole[]>(Routes.guildRoles(guildId));
      this.#ownRoles.set(guildId, roles?.find(({ tags }) => tags?.bot_id === this.#selfId)?.id);
    }
    return this.#ownRoles.get(guildId);
  }

  async #get<Answer>(route: `/${string}`): Promise<Answer | undefined> {
    try {
      return await this.#client.call<Answer>(this.#ctx, "GET", route);
    } catch (error) {
      if (isOutOfReach(error)) return undefined;
      throw error;
    }
  }
}
