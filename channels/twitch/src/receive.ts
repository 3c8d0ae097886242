import { type EventBuffer, eventBuffer, HttpError } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageReceiveAdapter,
  type SourceContext,
} from "sendwell/channel-outbound";
import { type ChatMessage, toEvent } from "./events.ts";
import { type Frame, openSession } from "./eventsub.ts";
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
  await login.refreshCredential(withDeadline(ctx));
  const { user_id: botId } = await login.whoAmI(ctx);

  function onFrame({ metadata, payload: { subscription, event } }: Frame): void {
    if (subscription?.type !== CHAT_MESSAGE) return;
    if (metadata.message_type === "revocation") {
      const chat = subscription.condition.broadcaster_user_id;
      throw new Error(`Twitch ended the subscription to ${chat}: ${subscription.status}`);
    }
    heard.push(toEvent(event as ChatMessage, botId, Date.parse(metadata.message_timestamp)));
  }

  const session = await openSession(ctx, settings.eventSubUrl, onFrame);
  keepValid(ctx, login);
  await Promise.all([session.ended, subscribeAll(ctx, parts, botId, session.id)]);
}

/** One chat that refuses the bot must not silence the others. */
async function subscribeAll(
  ctx: SourceContext,
  { settings, helix }: Parts,
  botId: string,
  sessionId: string,
): Promise<void> {
  const chats = settings.channels.length > 0 ? settings.channels : [botId];
  const refusals: Error[] = [];
  for (const chat of chats) {
    try {
      const call = withDeadline(ctx);
      const json = {
        type: CHAT_MESSAGE,
        version: "1",
        condition: { broadcaster_user_id: await helix.broadcasterId(call, chat), user_id: botId },
        transport: { method: "websocket", session_id: sessionId },
      };
      await helix.call(call, "/eventsub/subscriptions", { json });
    } catch (error) {
      // The same chat is named twice, by its login and by its id.
      if (error instanceof HttpError && error.status === 409) continue;
      if (!refusesChat(error)) throw error;
      refusals.push(new Error(`twitch: cannot listen in ${chat}`, { cause: error }));
    }
  }
  if (refusals.length === chats.length) throw refusals[0];
  for (const refusal of refusals) ctx.report(refusal);
  ctx.ready();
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
      login.get(withDeadline(ctx)).catch(ctx.report).then(schedule);
    });
  }
  signal.addEventListener("abort", () => cancel?.());
  schedule();
}

function withDeadline(ctx: SourceContext): SourceContext {
  return {
    ...ctx,
    signal: AbortSignal.any([ctx.signal, AbortSignal.timeout(REQUEST_DEADLINE_MS)]),
  };
}
