import { once } from "node:events";
import type { Update } from "grammy/types";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  AdapterContext,
  InboundEvent,
  MessageReceiveAdapter,
  PollPage,
  SourceContext,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { toEvents, UPDATE_TYPES } from "./events.ts";
import type { TelegramWebhookOptions } from "./options.ts";

const PAGE_SIZE = 100;
const LONG_POLL_SECONDS = 25;
const UPDATES_KEPT_MS = 24 * 60 * 60 * 1000;
const CLICK_ANSWER_DEADLINE_MS = 5000;

/** Long polling, or a webhook if one is configured. Telegram never allows both. */
export function createReceive(
  client: Client,
  webhook: TelegramWebhookOptions | undefined,
): MessageReceiveAdapter {
  if (!webhook) return { poll: (ctx, cursor) => poll(client, ctx, cursor) };
  const { secret, url } = webhook;
  return {
    webhook: {
      verify: ({ headers }) =>
        safeEqual(headers.get("x-telegram-bot-api-secret-token") ?? "", secret),
      parse: ({ text }, ctx) => take(client, ctx, JSON.parse(text)),
    },
    start: url ? (ctx) => register(client, ctx, url, secret) : undefined,
  };
}

async function poll(
  client: Client,
  ctx: AdapterContext,
  cursor: string | undefined,
): Promise<PollPage> {
  const me = await client.me(ctx);
  const updates = await client.call(ctx, "getUpdates", {
    offset: offsetOf(cursor, me.id, ctx.clock.now()),
    limit: PAGE_SIZE,
    timeout: LONG_POLL_SECONDS,
    allowed_updates: UPDATE_TYPES,
  });
  const page: PollPage = { events: [], cursor, full: updates.length === PAGE_SIZE };
  for (const update of updates) {
    page.cursor = [me.id, update.update_id + 1, ctx.clock.now()].join(":");
    for (const event of await take(client, ctx, update)) {
      page.events.push(event.type === "message" ? { ...event, cursor: page.cursor } : event);
    }
  }
  return page;
}

/**
 * An offset discards every update below it, so it must not outlive its sequence: ids start anew
 * after a silent week, and each bot has its own. After a day it has nothing left to confirm.
 */
function offsetOf(cursor: string | undefined, botId: number, now: number): number | undefined {
  const [owner, offset, seenAt = 0] = cursor?.split(":").map(Number) ?? [];
  return owner === botId && now - seenAt < UPDATES_KEPT_MS ? offset : undefined;
}

async function take(client: Client, ctx: AdapterContext, update: Update): Promise<InboundEvent[]> {
  if (update.callback_query) {
    // This only stops the button's spinner, so the click neither waits for it nor fails with it.
    const signal = AbortSignal.timeout(CLICK_ANSWER_DEADLINE_MS);
    client
      .call({ signal }, "answerCallbackQuery", { callback_query_id: update.callback_query.id })
      .catch(() => {});
  }
  return toEvents(update, await client.me(ctx));
}

/** The webhook stays registered after a stop, so that Telegram keeps retrying what we miss. */
async function register(
  client: Client,
  ctx: SourceContext,
  url: string,
  secret: string,
): Promise<void> {
  await client.call(ctx, "setWebhook", {
    url,
    secret_token: secret,
    allowed_updates: UPDATE_TYPES,
  });
  ctx.ready();
  if (!ctx.signal.aborted) await once(ctx.signal, "abort");
}
