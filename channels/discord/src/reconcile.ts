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
import { type Client, channelOf, historyAfter } from "./client.ts";
import { messageBody } from "./content.ts";
import { CLOCK_SKEW_MS, snowflakeAt, timeOf } from "./snowflake.ts";

const MAX_MESSAGES_READ = 5000;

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
  const pages = historyAfter(client, ctx, channelId, snowflakeAt(since - CLOCK_SKEW_MS));
  let messagesRead = 0;
  let hasStranger = false;

  for await (const page of pages) {
    for (const message of page) {
      if (!isPostedBy(message, me.id) || (await ctx.isClaimed(message.id))) continue;
      if (signature(message) === wanted)
        return { status: "sent", receipt: receiptOf(ctx, message) };
      // It may be ours, in a form that Discord has rewritten.
      if (timeOf(message.id) >= since) hasStranger = true;
    }
    messagesRead += page.length;
    if (messagesRead >= MAX_MESSAGES_READ) return { status: "unresolved" };
  }
  const hasSeenAll = messagesRead > 0 || (await isTrulyEmpty(client, ctx, channelId, since));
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
