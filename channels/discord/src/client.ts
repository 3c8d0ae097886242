import { REST, type RequestData, type RequestMethod, type RouteLike } from "@discordjs/rest";
import { type APIChannel, type APIMessage, type APIUser, Routes } from "discord-api-types/v10";
import type { AdapterContext, MessageContext, MessageTarget } from "sendwell/channel-outbound";

/** The most messages in one page of history. */
export const PAGE_SIZE = 100;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const PERSON_PREFIX = "user:";

/** Private state under this prefix maps a person to their direct channel, which no API lists. */
export const DIRECT_CHANNELS = "direct:";
const DIRECT_CHANNEL_TTL_MS = 30 * 24 * 3_600_000;

export type CallContext = Pick<AdapterContext, "signal">;

/** The HTTP API. Each call is one request. */
export interface Client {
  call<Answer>(
    ctx: CallContext,
    method: `${RequestMethod}`,
    route: RouteLike,
    data?: RequestData,
  ): Promise<Answer>;
  /** The bot's own account, which is asked for once. */
  me(ctx: CallContext): Promise<APIUser>;
}

export function createClient(token: string, apiRoot: string): Client {
  let me: APIUser | undefined;

  async function call<Answer>(
    ctx: CallContext,
    method: `${RequestMethod}`,
    fullRoute: RouteLike,
    data?: RequestData,
  ): Promise<Answer> {
    // A shared client would queue calls behind each other, and forget its token after a 401.
    const rest = new REST({
      api: apiRoot,
      retries: 0,
      rejectOnRateLimit: () => true,
      offset: 0,
      timeout: LONGEST_TIMER_MS,
      hashSweepInterval: 0,
      handlerSweepInterval: 0,
    }).setToken(token);
    // The client never removes its listener, and a gateway's signal lives for weeks.
    const signal = AbortSignal.any([ctx.signal]);
    const request = { ...data, fullRoute, method: method as RequestMethod, signal };
    return (await rest.request(request)) as Answer;
  }

  return {
    call,
    async me(ctx: CallContext): Promise<APIUser> {
      me ??= await call<APIUser>(ctx, "GET", "/users/@me");
      return me;
    },
  };
}

/** A direct chat is named by its person, so that sends and replies share one conversation. */
export function directTarget(userId: string): MessageTarget {
  return { kind: "direct", id: PERSON_PREFIX + userId };
}

/** The private state that remembers a person's direct channel. */
export function directChannelEntry(
  userId: string,
  channelId: string,
): { key: string; value: string; ttlMs: number } {
  return { key: DIRECT_CHANNELS + userId, value: channelId, ttlMs: DIRECT_CHANNEL_TTL_MS };
}

/** The channel that holds a message's conversation. A thread is a channel of its own. */
export async function channelOf(client: Client, ctx: MessageContext): Promise<string> {
  const { id, threadId } = ctx.message.target;
  if (!id.startsWith(PERSON_PREFIX)) return threadId ?? id;
  const userId = id.slice(PERSON_PREFIX.length);
  const known = await ctx.state.get<string>(DIRECT_CHANNELS + userId);
  if (known) return known;
  const channel = await client.call<APIChannel>(ctx, "POST", Routes.userChannels(), {
    body: { recipient_id: userId },
  });
  const { key, value, ttlMs } = directChannelEntry(userId, channel.id);
  await ctx.state.set(key, value, { ttlMs });
  return channel.id;
}

/** A channel's messages after an id, a page at a time, oldest first. */
export async function* historyAfter(
  client: Client,
  ctx: CallContext,
  channelId: string,
  firstAfter: string,
): AsyncGenerator<APIMessage[]> {
  let after: string | undefined = firstAfter;
  while (after) {
    const query = new URLSearchParams({ after, limit: String(PAGE_SIZE) });
    const route = Routes.channelMessages(channelId);
    const page: APIMessage[] = (await client.call<APIMessage[]>(ctx, "GET", route, { query })).sort(
      (a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1),
    );
    yield page;
    after = page[PAGE_SIZE - 1]?.id;
  }
}
