import type { Socket } from "@sendwell/adapter-kit/websocket";
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationFlags,
  GatewayDispatchEvents,
  GatewayIntentBits as Intent,
  Routes,
} from "discord-api-types/v10";
import {
  DeliveryError,
  type MessageReceiveAdapter,
  type SourceContext,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { endsSession } from "./errors.ts";
import { InvalidSessionError, openGateway } from "./gateway.ts";
import { acknowledge, registerCommands } from "./interactions.ts";
import { Listener } from "./listener.ts";
import type { Settings } from "./options.ts";
import { readPosition } from "./position.ts";

// Discord resets the token of a bot that uses up the day's logins.
const LOGINS_KEPT_BACK = 10;
const INTENTS =
  Intent.Guilds |
  Intent.GuildMessages |
  Intent.GuildMessageReactions |
  Intent.DirectMessages |
  Intent.DirectMessageReactions;
const MAY_READ_CONTENT =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

/** The gateway. It resumes from the stored position, or logs in and reads what it missed. */
export function createReceive(client: Client, settings: Settings): MessageReceiveAdapter {
  return { start: (ctx) => listen(client, ctx, settings) };
}

async function listen(client: Client, ctx: SourceContext, settings: Settings): Promise<void> {
  const startedAt = ctx.clock.now();
  const me = await client.me(ctx);
  const position = readPosition(ctx.cursor, `${settings.apiRoot} ${me.id}`, startedAt);
  const listener = new Listener(client, ctx, me.id, position);
  // What is said from now on is not old history, however long the login takes.
  if (!position.session) listener.save(startedAt);

  const application = await client.call<APIApplication>(ctx, "GET", Routes.currentApplication());
  await registerCommands(client, ctx, application.id, settings.commands);
  const url = position.session?.url ?? (await loginUrl(client, ctx));

  // After a failure nothing later is taken, so the position never passes an event that was missed.
  let taken: Promise<void> = Promise.resolve();
  function inOrder(socket: Socket, work: (arrivedAt: number) => void | Promise<void>): void {
    const arrivedAt = ctx.clock.now();
    taken = taken.then(() => work(arrivedAt));
    taken.catch(socket.fail);
  }

  let socket: Socket | undefined;
  try {
    socket = await openGateway(ctx, {
      url,
      token: settings.token,
      // Asking for an intent that the application lacks would close the gateway.
      intents: INTENTS | (application.flags & MAY_READ_CONTENT ? Intent.MessageContent : 0),
      session: position.session,
      onAlive: (from) => inOrder(from, (arrivedAt) => listener.save(arrivedAt)),
      onDispatch(dispatch, from) {
        if (dispatch.t === GatewayDispatchEvents.InteractionCreate) acknowledge(client, dispatch.d);
        inOrder(from, (arrivedAt) => listener.take(dispatch, arrivedAt));
      },
    });
    await socket.closed;
  } catch (error) {
    await taken.catch(() => {});
    // The API has just answered, so if the session's own address does not, that address is gone.
    const isOver = !socket || error instanceof InvalidSessionError || endsSession(error);
    if (isOver && !ctx.signal.aborted) {
      await ctx.accept([], JSON.stringify({ ...position, session: undefined }));
    }
    throw error;
  }
}

async function loginUrl(client: Client, ctx: SourceContext): Promise<string> {
  const gateway = await client.call<APIGatewayBotInfo>(ctx, "GET", Routes.gatewayBot());
  const { remaining, reset_after: retryAfterMs } = gateway.session_start_limit;
  if (remaining > LOGINS_KEPT_BACK) return gateway.url;
  throw new DeliveryError("The day's gateway logins are nearly used up", {
    kind: "rate_limit",
    retryAfterMs,
  });
}
