import { type ChannelProbe, FakePlatform, type HttpServer } from "@sendwell/testing";
import type { Message, Update } from "grammy/types";
import type { Clock } from "sendwell/channel-outbound";
import type { TelegramOptions } from "../../src/index.ts";
import { BOT, Chats, TOKEN } from "./chats.ts";
import { type Method, messageMethods } from "./messages.ts";
import { authorOf, click, incomingMessage } from "./people.ts";
import { demand, ok, Refusal, readParams, tooManyRequests } from "./protocol.ts";
import { Updates } from "./updates.ts";

/** How the fake differs from Telegram's own server. */
export interface FakeTelegramOptions {
  /** Default: the real clock. */
  clock?: Clock;
  /** `false` lifts flood control and the adapter's pacing, and reuses connections: for load runs. */
  rateLimits?: boolean;
  /** `false` makes it a server from before rich messages. */
  richMessages?: boolean;
  /** Starts with a webhook registered, whose address `probe.webhook` is given. Default: polling. */
  webhook?: boolean;
}

/** A Bot API server on loopback, with one bot. */
export interface FakeTelegram {
  /** What `telegram()` needs to use it. */
  options: TelegramOptions;
  probe: ChannelProbe;
  platform: FakePlatform;
  server: HttpServer;
  chats: Chats;
  updates: Updates;
  /** Clicks whose button still spins. */
  unansweredClicks: Set<unknown>;
  /** Makes a supergroup of a group, tells the bot, and returns the new id. */
  migrate(chatId: string): string;
  stop(): Promise<void>;
}

const WEBHOOK_SECRET = "fake-webhook-secret";
const MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024;

/** Starts a fake Telegram that enforces the Bot API's documented rules. */
export async function startFakeTelegram(setup: FakeTelegramOptions = {}): Promise<FakeTelegram> {
  const { clock, rateLimits = true, richMessages = true, webhook = false } = setup;
  const platform = new FakePlatform({
    clock,
    rateLimited: (waitMs) => tooManyRequests(waitMs).response,
    serverError: () => new Refusal(500, "Internal Server Error").response,
  });
  const { ledger } = platform;
  const chats = new Chats();
  const updates = new Updates(platform, webhook ? WEBHOOK_SECRET : undefined);
  const unansweredClicks = new Set<unknown>();
  const fileOf = (id: unknown): Uint8Array | undefined =>
    ledger.find(String(id))?.media?.[0]?.bytes;

  const methods: Record<string, Method> = {
    ...messageMethods(platform, chats, { rateLimits, richMessages }),
    getMe: () => ok(BOT),
    getUpdates: (params, signal) => updates.getUpdates(params as object, signal),
    setWebhook: (params) => updates.setWebhook(params as object),
    answerCallbackQuery({ callback_query_id: id }) {
      demand(unansweredClicks.delete(id), "query is too old or query ID is invalid");
      return ok(true);
    },
    getFile({ file_id: id }) {
      const bytes = fileOf(id);
      demand(bytes, "invalid file_id");
      demand(bytes.length <= MAX_DOWNLOAD_BYTES, "file is too big");
      return ok({ file_id: id, file_unique_id: id, file_size: bytes.length, file_path: id });
    },
  };

  async function route(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname;
    const [, isFile, token, name = ""] = /^(\/file)?\/bot([^/]+)\/(\w+)$/.exec(path) ?? [];
    if (token && token !== TOKEN) throw new Refusal(401, "Unauthorized");
    const bytes = isFile && fileOf(name);
    if (bytes) return new Response(new Uint8Array(bytes));
    const method = isFile ? undefined : methods[name];
    if (!method) throw new Refusal(404, "Not Found");
    return method(await readParams(request), request.signal);
  }

  function announce(chatId: string, fields: Partial<Message>): void {
    const { chat } = chats.get(chatId);
    const held = ledger.add({ conversationId: chatId, from: "person" });
    const date = Math.floor(held.at / 1000);
    const message = { message_id: Number(held.id), date, chat, from: authorOf(held, chat) };
    updates.push(chatId, { message: { ...message, ...fields } as Update["message"] });
  }

  const server = await platform.serve(route, {
    keepAlive: !rateLimits,
  });
  return {
    options: {
      token: TOKEN,
      apiRoot: server.url,
      ...(webhook && { webhook: { secret: WEBHOOK_SECRET } }),
      ...(!rateLimits && { rateLimits: [] }),
    },
    probe: platform.probe({
      conversation(kind) {
        const { chat, topicId } = chats.create(kind);
        return { id: String(chat.id), threadId: topicId?.toString() };
      },
      deliver(held, { conversation, addressed }) {
        const message = incomingMessage(held, chats.get(conversation.id).chat, addressed);
        updates.push(conversation.id, { message: message as Update["message"] });
      },
      deliverClick(held, button) {
        const id = crypto.randomUUID();
        const { chat } = chats.get(held.conversationId);
        unansweredClicks.add(id);
        updates.push(held.conversationId, { callback_query: click(id, held, chat, button) });
      },
      // A bot is never told of its own messages.
      speakers: ["person", "bot"],
      attachments: true,
      webhook: webhook ? updates.webhook : undefined,
      unacknowledged: () => updates.unacknowledged,
    }),
    platform,
    server,
    chats,
    updates,
    unansweredClicks,
    migrate(chatId) {
      const { id } = chats.migrate(chatId).chat;
      announce(chatId, { migrate_to_chat_id: id });
      announce(String(id), { migrate_from_chat_id: Number(chatId) });
      return String(id);
    },
    stop: platform.stop,
  };
}
