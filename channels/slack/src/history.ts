import type {
  AdapterContext,
  MessageSendContext,
  ReconcileResult,
  RenderedUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { ignoring } from "./errors.ts";
import { isOwn } from "./events.ts";
import { sendIdOf } from "./metadata.ts";
import type { SlackMessage } from "./protocol.ts";

const PAGE_SIZE = 200;
// Slack's own tolerance for a clock that differs from its own.
const CLOCK_SKEW_MS = 300_000;
const LETTERS_COMPARED = 20;

/** One page of a conversation, or with `ts` of a thread. */
export interface PageQuery {
  channel: string;
  ts?: string;
  oldest?: string;
  cursor?: string;
}

/** A conversation's pages go back in time. A thread's go forward, from the message that was named. */
export interface Page {
  messages: SlackMessage[];
  next: string | undefined;
}

/** Looks for a message by the send id in its metadata. */
export async function findSent(
  client: Client,
  ctx: MessageSendContext,
  unit: RenderedUnit,
): Promise<ReconcileResult> {
  const me = await client.me(ctx);
  const own = (await readWhereSent(client, ctx)).filter((message) => isOwn(message, me));
  const found =
    own.find((message) => sendIdOf(message) === ctx.sendId) ??
    (ctx.preview ? own.findLast((message) => isStreamOf(message, unit)) : undefined);
  if (!found) return { status: "not_sent" };
  const threadId = ctx.message.target.threadId;
  return { status: "sent", receipt: { platformMessageId: found.ts, threadId } };
}

export async function readPage(
  client: Client,
  ctx: AdapterContext,
  { ts, ...query }: PageQuery,
): Promise<Page> {
  const params = { ...query, limit: PAGE_SIZE, include_all_metadata: true };
  const answer = await client.call<{
    messages?: object[];
    response_metadata?: { next_cursor?: string };
  }>(ctx, ({ conversations }) =>
    ts ? conversations.replies({ ...params, ts }) : conversations.history(params),
  );
  const messages = (answer.messages ?? []) as SlackMessage[];
  return { messages, next: answer.response_metadata?.next_cursor };
}

/** The messages of every page, for as long as `read` names a next one. */
export async function allPages(read: (cursor?: string) => Promise<Page>): Promise<SlackMessage[]> {
  const messages: SlackMessage[] = [];
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    messages.push(...page.messages);
    cursor = page.next;
  } while (cursor);
  return messages;
}

/** A time in the form of a message's `ts`. */
export function tsOf(ms: number): string {
  return (Math.max(0, ms) / 1000).toFixed(6);
}

/** Slack puts a reply to a reply in the parent's thread, and a reply to nothing in the channel. */
async function readWhereSent(client: Client, ctx: MessageSendContext): Promise<SlackMessage[]> {
  const { id: channel, threadId } = ctx.message.target;
  const oldest = tsOf((ctx.inDoubtSince ?? 0) - CLOCK_SKEW_MS);
  const read = (ts: string | undefined): Promise<SlackMessage[]> =>
    allPages((cursor) => readPage(client, ctx, { channel, ts, oldest, cursor }));
  if (!threadId) return read(undefined);
  const messages = await read(threadId).catch(ignoring("thread_not_found"));
  const parent = messages?.[0]?.thread_ts;
  return messages && (!parent || parent === threadId) ? messages : read(parent);
}

/** A stream starts without metadata, so it is known by its first words. */
function isStreamOf(message: SlackMessage, { payload }: RenderedUnit): boolean {
  const opening = (text = ""): string =>
    text.replace(/```\w*|[^\p{L}\p{N}]/gu, "").slice(0, LETTERS_COMPARED);
  const isBareReply = message.thread_ts && !message.metadata && !message.files && !message.edited;
  return Boolean(isBareReply) && opening(message.text) === opening(payload.text);
}
