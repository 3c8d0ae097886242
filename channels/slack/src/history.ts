import type { History } from "@sendwell/adapter-kit";
import type {
  AdapterContext,
  InboundEvent,
  MessageSendContext,
  ReconcileResult,
  RenderedUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { classifyError, ignoring } from "./errors.ts";
import { fromMessage, isOwn } from "./events.ts";
import { sendIdOf } from "./metadata.ts";
import type { Settings } from "./options.ts";
import type { SlackMessage } from "./protocol.ts";
import { activeThreads } from "./threads.ts";

const PAGE_SIZE = 200;
// Slack's own tolerance for a clock that differs from its own.
const CLOCK_SKEW_MS = 300_000;
const LETTERS_COMPARED = 20;

interface Place {
  id: string;
  threadId?: string;
}

/** Looks for a message by the send id in its metadata. */
export async function findSent(
  client: Client,
  ctx: MessageSendContext,
  unit: RenderedUnit,
): Promise<ReconcileResult> {
  const me = await client.me(ctx);
  const since = (ctx.inDoubtSince ?? 0) - CLOCK_SKEW_MS;
  const messages = await readWhereSent(client, ctx, ctx.message.target, since);
  const own = messages.filter((message) => isOwn(message, me));
  const found =
    own.find((message) => sendIdOf(message) === ctx.sendId) ??
    (ctx.preview ? own.findLast((message) => isStreamOf(message, unit)) : undefined);
  if (!found) return { status: "not_sent" };
  const threadId = ctx.message.target.threadId;
  return { status: "sent", receipt: { platformMessageId: found.ts, threadId } };
}

/** Every conversation that the bot is in, and the threads in which it was lately spoken to. */
export function createHistory(client: Client, settings: Settings): History {
  return {
    async places(ctx: AdapterContext): Promise<string[]> {
      const conversations = await allPages(async (cursor) => {
        const types = "public_channel,private_channel,mpim,im";
        const page = await client.call(ctx, ({ users }) =>
          users.conversations({ types, exclude_archived: true, limit: 999, cursor }),
        );
        return { ...page, items: page.channels?.flatMap(({ id }) => id ?? []) };
      });
      return [...conversations, ...(await activeThreads(ctx))];
    },
    async read(ctx: AdapterContext, place: string, since: number): Promise<InboundEvent[]> {
      const [id = "", threadId] = place.split("/");
      const reader = { ...settings, me: await client.me(ctx) };
      const read = async (thread?: string): Promise<SlackMessage[]> =>
        (await readSince(client, ctx, { id, threadId: thread }, since).catch(
          ignoring("channel_not_found", "not_in_channel", "thread_not_found"),
        )) ?? [];
      const messages = await read(threadId);
      // A thread that began during the gap is not among the known ones.
      const parents = threadId ? [] : messages.filter(({ ts, thread_ts }) => ts === thread_ts);
      for (const { ts } of parents) messages.push(...(await read(ts)));
      return messages
        .filter(({ ts }) => Number(ts) * 1000 >= since)
        .flatMap((message) => fromMessage(id, message, reader));
    },
    isRateLimit: (error) => classifyError(error)?.kind === "rate_limit",
  };
}

/** Slack puts a reply to a reply in the parent's thread, and a reply to nothing in the channel. */
async function readWhereSent(
  client: Client,
  ctx: AdapterContext,
  { id, threadId }: Place,
  since: number,
): Promise<SlackMessage[]> {
  const messages = await readSince(client, ctx, { id, threadId }, since).catch(
    ignoring("thread_not_found"),
  );
  const parent = threadId && messages?.[0]?.thread_ts;
  if (messages && (!parent || parent === threadId)) return messages;
  return readSince(client, ctx, { id, threadId: parent }, since);
}

/** Oldest first. A thread always begins with the message that was named, however old. */
async function readSince(
  client: Client,
  ctx: AdapterContext,
  { id: channel, threadId: ts }: Place,
  since: number,
): Promise<SlackMessage[]> {
  const oldest = (Math.max(0, since) / 1000).toFixed(6);
  const messages = await allPages(async (cursor) => {
    const params = { channel, oldest, cursor, limit: PAGE_SIZE, include_all_metadata: true };
    const page = await client.call<Page<never> & { messages?: object[] }>(
      ctx,
      ({ conversations }) =>
        ts ? conversations.replies({ ...params, ts }) : conversations.history(params),
    );
    return { ...page, items: page.messages as SlackMessage[] | undefined };
  });
  return messages.sort((one, other) => one.ts.localeCompare(other.ts));
}

interface Page<Item> {
  items?: Item[];
  response_metadata?: { next_cursor?: string };
}

async function allPages<Item>(read: (cursor?: string) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    items.push(...(page.items ?? []));
    cursor = page.response_metadata?.next_cursor;
  } while (cursor);
  return items;
}

/** A stream starts without metadata, so it is known by its first words. */
function isStreamOf(message: SlackMessage, { payload }: RenderedUnit): boolean {
  const opening = (text = ""): string =>
    text.replace(/```\w*|[^\p{L}\p{N}]/gu, "").slice(0, LETTERS_COMPARED);
  const isBareReply = message.thread_ts && !message.metadata && !message.files && !message.edited;
  return Boolean(isBareReply) && opening(message.text) === opening(payload.text);
}
