import { withoutClosers } from "@sendwell/adapter-kit";
import type {
  MessageContext,
  MessageLiveAdapter,
  MessageSendContext,
  NativeStreamUpdate,
  PlatformMessage,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import type { Markup } from "./render.ts";
import { type Asker, askerIn } from "./threads.ts";

// Just inside the fifty edits a minute that Slack allows.
const MIN_INTERVAL_MS = 1300;
// Slack clears a thread's status after two minutes.
const STATUS_EVERY_MS = 60_000;

/** Slack's own stream in a thread, and elsewhere a message that is edited. */
export function createLive(client: Client): MessageLiveAdapter<Markup> {
  return {
    modes: ["native", "partial", "block", "progress"],
    minIntervalMs: MIN_INTERVAL_MS,
    native: {
      appends: true,
      accepts: ({ target }) => target.threadId !== undefined,
      appendable: ({ text, markup = text }) => ({
        text: withoutClosers(markup),
        markup: undefined,
      }),
      start: (ctx, update) => start(client, ctx, update),
      update: (ctx, { platformMessageId: ts = "" }, { delta }) =>
        client.call(ctx, ({ chat }) =>
          chat.appendStream({ channel: ctx.message.target.id, ts, markdown_text: delta }),
        ),
    },
    typing: (ctx) => setStatus(client, ctx, "is typing…"),
    stopTyping: (ctx) => setStatus(client, ctx, ""),
    typingEveryMs: STATUS_EVERY_MS,
  };
}

async function start(
  client: Client,
  ctx: MessageSendContext,
  { delta }: NativeStreamUpdate,
): Promise<PlatformMessage> {
  const { kind, id: channel, threadId = "" } = ctx.message.target;
  const recipient = kind === "direct" ? {} : await recipientOf(client, ctx);
  const { ts } = await client.call(ctx, ({ chat }) =>
    chat.startStream({
      channel,
      thread_ts: threadId,
      markdown_text: delta,
      recipient_user_id: recipient.user,
      recipient_team_id: recipient.team,
    }),
  );
  return { platformMessageId: ts, threadId };
}

/** Whoever last spoke to the bot in the thread, or else whoever began it. */
async function recipientOf(client: Client, ctx: MessageSendContext): Promise<Asker> {
  const { target } = ctx.message;
  const asker = await askerIn(ctx, target);
  if (asker) return asker;
  const { messages: [parent] = [] } = await client.call(ctx, ({ conversations }) =>
    conversations.replies({ channel: target.id, ts: target.threadId ?? "", limit: 1 }),
  );
  return { user: parent?.user, team: parent?.team ?? (await client.me(ctx)).team_id };
}

/** Only a thread can show that a bot is at work. */
async function setStatus(client: Client, ctx: MessageContext, status: string): Promise<void> {
  const { id: channel_id, threadId: thread_ts } = ctx.message.target;
  if (!thread_ts) return;
  await client.call(ctx, (api) =>
    api.assistant.threads.setStatus({ channel_id, thread_ts, status }),
  );
}
