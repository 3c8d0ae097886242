import {
  type APIMessage,
  type APITextChannel,
  MessageType,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from "discord-api-types/v10";
import type {
  MessageSendContext,
  PlatformMessage,
  ReconcileResult,
  RenderedUnit,
} from "sendwell/channel-outbound";
import { type Client, channelOf, historyAfter, PAGE_SIZE } from "./client.ts";
import { messageBody } from "./content.ts";
import { CLOCK_SKEW_MS, snowflakeAt, timeOf } from "./snowflake.ts";

const PROGRESS_KEPT_MS = 24 * 3_600_000;

/** How far a search has come. Discord gives a few pages and then a 429, so the next goes on here. */
type Progress = { after: string; hasStranger: boolean };

type Content = Pick<RESTPostAPIChannelMessageJSONBody, "content" | "embeds"> & {
  attachments?: unknown[];
  poll?: { question: { text?: string } };
};

export function receiptOf(ctx: MessageSendContext, { id }: APIMessage): PlatformMessage {
  return { platformMessageId: id, threadId: ctx.message.target.threadId };
}

/** History keeps no nonce, so a unit is known by its content, among our messages with no receipt. */
export async function reconcile(
  client: Client,
  ctx: MessageSendContext,
  { payload }: RenderedUnit,
): Promise<ReconcileResult> {
  const since = ctx.inDoubtSince ?? ctx.clock.now();
  const channelId = await channelOf(client, ctx);
  const me = await client.me(ctx);
  const wanted = signature(messageBody(payload));
  const key = `search:${ctx.sendId} ${since}`;
  const start = { after: snowflakeAt(since - CLOCK_SKEW_MS), hasStranger: false };
  let { after, hasStranger } = (await ctx.state.get<Progress>(key)) ?? start;
  let hasReadAny = false;

  for await (const page of historyAfter(client, ctx, channelId, after)) {
    for (const message of page) {
      after = message.id;
      hasReadAny = true;
      if (!isPostedBy(message, me.id) || (await ctx.isClaimed(message.id))) continue;
      if (signature(message) === wanted)
        return { status: "sent", receipt: receiptOf(ctx, message) };
      // It may be ours, in a form that Discord has rewritten, and by a clock that is behind ours.
      hasStranger = true;
    }
    if (page.length === PAGE_SIZE) {
      await ctx.state.set(key, { after, hasStranger }, { ttlMs: PROGRESS_KEPT_MS });
    }
  }
  const hasSeenAll = hasReadAny || (await isTrulyEmpty(client, ctx, channelId, since));
  return { status: hasSeenAll && !hasStranger ? "not_sent" : "unresolved" };
}

function isPostedBy({ author, type, webhook_id }: APIMessage, userId: string): boolean {
  const isOrdinary = type === MessageType.Default || type === MessageType.Reply;
  return author.id === userId && isOrdinary && !webhook_id;
}

function signature({ content = "", embeds = [], attachments = [], poll }: Content): string {
  // Discord adds embeds of its own for links.
  const cards = content ? [] : embeds.map(({ title, description }) => [title, description]);
  return JSON.stringify([content.trim(), cards, attachments.length, poll?.question.text]);
}

/** Without the permission to read history, Discord answers with an empty list and no error. */
async function isTrulyEmpty(
  client: Client,
  ctx: MessageSendContext,
  channelId: string,
  since: number,
): Promise<boolean> {
  if (ctx.message.target.kind === "direct") return true;
  const query = new URLSearchParams({ limit: "1" });
  const route = Routes.channelMessages(channelId);
  if ((await client.call<APIMessage[]>(ctx, "GET", route, { query })).length > 0) return true;
  const channel = await client.call<APITextChannel>(ctx, "GET", Routes.channel(channelId));
  return timeOf(channel.last_message_id ?? "0") < since - CLOCK_SKEW_MS;
}
