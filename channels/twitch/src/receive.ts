import { type EventBuffer, eventBuffer, HttpError, withDeadline } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageReceiveAdapter,
  type SourceContext,
} from "sendwell/channel-outbound";
import { type ChatMessage, toEvent } from "./events.ts";
import { type EventSubSession, type Frame, openSession } from "./eventsub.ts";
import type { Helix } from "./helix.ts";
import { type Login, VALIDATE_EVERY_MS } from "./login.ts";
import type { Settings } from "./options.ts";

const CHAT_MESSAGE = "channel.chat.message";
const REQUEST_DEADLINE_MS = 30_000;

interface Parts {
  settings: Settings;
  helix: Helix;
  login: Login;
  heard: EventBuffer;
}

/** Chat messages, from an EventSub WebSocket. */
export function createReceive(parts: Omit<Parts, "heard">): MessageReceiveAdapter {
  const heard = eventBuffer();
  return { start: (ctx) => listen(ctx, { ...parts, heard }) };
}

async function listen(ctx: SourceContext, parts: Parts): Promise<void> {
  const { settings, login, heard } = parts;
  heard.drainInto(ctx);
  // The last run may have ended on a token that was revoked.
  await login.refreshCredential(withDeadline(ctx, REQUEST_DEADLINE_MS));
  const { user_id: botId } = await login.whoAmI(ctx);

  // So that even the first message to a #login keeps its place among the replies.
  const owners = new Map<string, string>();
  function noteLogin({ broadcaster_user_login: name, broadcaster_user_id: id }: ChatMessage): void {
    if (owners.get(name) === id) return;
    owners.set(name, id);
    heard.push({ type: "moved", from: `#${name}`, to: id, isAlias: true });
  }

  function onFrame({ metadata, payload: { subscription, event } }: Frame): void {
    if (subscription?.type !== CHAT_MESSAGE) return;
    if (metadata.message_type === "revocation") {
      const id = subscription.condition.broadcaster_user_id;
      throw new Error(`Twitch ended the subscription to ${id}: ${subscription.status}`);
    }
    const chat = event as ChatMessage;
    noteLogin(chat);
    heard.push(toEvent(chat, botId, Date.parse(metadata.message_timestamp)));
  }

  const session = await openSession(ctx, settings.eventSubUrl, onFrame);
  keepValid(ctx, login);
  await Promise.all([session.ended, subscribeAll(ctx, parts, botId, session)]);
}

/** One chat that refuses the bot, or is one too many, must not silence the others. */
async function subscribeAll(
  ctx: SourceContext,
  { settings, helix }: Parts,
  botId: string,
  session: EventSubSession,
): Promise<void> {
  async function subscribe(chat: string): Promise<void> {
    const call = withDeadline(ctx, REQUEST_DEADLINE_MS);
    const json = {
      type: CHAT_MESSAGE,
      version: "1",
      condition: { broadcaster_user_id: await helix.broadcasterId(call, chat), user_id: botId },
      transport: { method: "websocket", session_id: session.id },
    };
    await helix.call(call, "/eventsub/subscriptions", { json }).catch((error) => {
      // The same chat is named twice, by its login and by its id.
      if (!(error instanceof HttpError && error.status === 409)) throw error;
    });
  }

  const chats = settings.channels.length > 0 ? settings.channels : [botId];
  const failures: Error[] = [];
  const postponed: string[] = [];
  for (const chat of chats) {
    await subscribe(chat).catch((error) => {
      if (error instanceof DeliveryError && error.verdict.kind === "rate_limit")
        postponed.push(chat);
      else if (!refusesChat(error)) throw error;
      failures.push(new Error(`twitch: cannot listen in ${chat}`, { cause: error }));
    });
  }
  if (failures.length === chats.length) throw failures[0];
  for (const failure of failures) ctx.report(failure);
  if (postponed.length === 0) return ctx.ready();

  // The core tries each of these again by itself. The first link stands for the chats that are heard.
  await ctx.keepLinks(
    [undefined, ...postponed].map((chat) => async (link) => {
      if (chat) await subscribe(chat);
      link.ready();
      await session.ended;
    }),
  );
}

function refusesChat(error: unknown): boolean {
  if (error instanceof HttpError) return error.status === 400 || error.status === 403;
  return error instanceof DeliveryError && error.verdict.kind === "not_found";
}

/** Twitch wants the token validated also while the bot only listens. */
function keepValid(ctx: SourceContext, login: Login): void {
  const { clock, signal } = ctx;
  let cancel: (() => void) | undefined;
  function schedule(): void {
    if (signal.aborted) return;
    cancel = clock.after(VALIDATE_EVERY_MS, () => {
      login.get(withDeadline(ctx, REQUEST_DEADLINE_MS)).catch(ctx.report).then(schedule);
    });
  }
  signal.addEventListener("abort", () => cancel?.());
  schedule();
}
