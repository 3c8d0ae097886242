import type { History } from "@sendwell/adapter-kit";
import type { AdapterContext, InboundEvent } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { classifyError, ignoring } from "./errors.ts";
import { fromMessage } from "./events.ts";
import { allPages, type Page, type PageQuery, readPage, tsOf } from "./history.ts";
import type { Settings } from "./options.ts";
import type { SlackMessage } from "./protocol.ts";
import { activeThreads } from "./threads.ts";

// Of Slack's 50 reads a minute, the rest is for messages in doubt and for places where people wait.
const PLACES_PER_MINUTE = 30;
const NO_PAGE: Page = { messages: [], next: undefined };

/**
 * Reads one gap: every conversation that the bot is in, the threads below their latest messages,
 * and the older threads in which the bot was lately spoken to.
 */
export function createHistory(client: Client, { catchUp, replyInThread }: Settings): History {
  // Kept until a place is read to its end, so that a rate limit does not send it back to its start.
  const unfinished = new Map<string, Map<string, Page>>();
  const coveredThreads = new Set<string>();

  async function page(ctx: AdapterContext, place: string, query: PageQuery): Promise<Page> {
    const pages = unfinished.get(place) ?? new Map<string, Page>();
    unfinished.set(place, pages);
    const key = JSON.stringify(query);
    const gone = ignoring("channel_not_found", "not_in_channel", "thread_not_found");
    const found = pages.get(key) ?? (await readPage(client, ctx, query).catch(gone)) ?? NO_PAGE;
    pages.set(key, found);
    return found;
  }

  async function readPlace(
    ctx: AdapterContext,
    place: string,
    oldest: string,
  ): Promise<SlackMessage[]> {
    const [channel = "", threadId] = place.split("/");
    const thread = (ts: string): Promise<SlackMessage[]> =>
      allPages((cursor) => page(ctx, place, { channel, ts, oldest, cursor }));
    if (threadId) return coveredThreads.has(place) ? [] : thread(threadId);

    // Without `oldest`, the last page also shows which older messages have new replies.
    const top = await allPages(async (cursor) => {
      const { messages, next } = await page(ctx, place, { channel, cursor });
      return { messages, next: messages.every(({ ts }) => ts >= oldest) ? next : undefined };
    });
    const parents = top.filter(({ latest_reply: latest }) => latest !== undefined);
    const replies: SlackMessage[][] = [];
    const { user_id: me } = await client.me(ctx);
    for (const { ts, latest_reply: latest = "", reply_users: users } of parents) {
      const isOnlyOurs = users?.length === 1 && users[0] === me;
      if (latest >= oldest && !isOnlyOurs) replies.push(await thread(ts));
    }
    for (const { ts } of parents) coveredThreads.add(`${channel}/${ts}`);
    return [top, ...replies].flat();
  }

  return {
    places: async (ctx) =>
      catchUp ? [...(await conversationsOf(client, ctx)), ...(await activeThreads(ctx))] : [],
    async read(ctx: AdapterContext, place: string, since: number): Promise<InboundEvent[]> {
      const [channel = ""] = place.split("/");
      const reader = { replyInThread, me: await client.me(ctx) };
      const oldest = tsOf(since);
      const messages = await readPlace(ctx, place, oldest);
      unfinished.delete(place);
      return messages
        .filter(({ ts }) => ts >= oldest)
        .sort((one, other) => one.ts.localeCompare(other.ts))
        .flatMap((message) => fromMessage(channel, message, reader));
    },
    placesPerRound: PLACES_PER_MINUTE,
    isRateLimit: (error) => classifyError(error)?.kind === "rate_limit",
  };
}

function conversationsOf(client: Client, ctx: AdapterContext): Promise<string[]> {
  const types = "public_channel,private_channel,mpim,im";
  return client.call(ctx, async (api) => {
    const ids: string[] = [];
    const params = { types, exclude_archived: true, limit: 999 };
    for await (const page of api.paginate("users.conversations", params)) {
      ids.push(...((page as { channels?: { id: string }[] }).channels?.map(({ id }) => id) ?? []));
    }
    return ids;
  });
}
