import { followHistory, type History, HttpError, withDeadline } from "@sendwell/adapter-kit";
import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  AdapterContext,
  InboundEvent,
  MessageReceiveAdapter,
  SourceContext,
  WebhookReceiver,
  WebhookRequest,
} from "sendwell/channel-outbound";
import { signButton } from "./attachments.ts";
import { type Client, ifHidden } from "./client.ts";
import { fromClick, fromCommand, fromFrame, fromPost, type Reader } from "./events.ts";
import { postsSince } from "./history.ts";
import type { Settings } from "./options.ts";
import type { Channel, Click, Command, Frame } from "./protocol.ts";

const LOOK_UP_DEADLINE_MS = 30_000;

/** The WebSocket, with a look at history after each break, and a webhook for clicks and commands. */
export function createReceive(client: Client, settings: Settings): MessageReceiveAdapter {
  const isCalled = settings.clickUrl !== undefined || settings.commandTokens.length > 0;
  return {
    start: (ctx) => listen(ctx, client, settings),
    webhook: isCalled ? createWebhook(client, settings) : undefined,
  };
}

async function listen(ctx: SourceContext, client: Client, settings: Settings): Promise<void> {
  // The socket opens for a wrong token too, and then closes without a reason.
  await client.call(readerOf(ctx, client, settings).ctx, "/users/me");
  const greeted = Promise.withResolvers<void>();
  const caughtUp = Promise.withResolvers<void>();
  let previous = caughtUp.promise;

  // Reading a frame may take a look-up, and the next one must not overtake it.
  function onMessage(data: Buffer, socket: Socket): Promise<void> {
    const frame: Frame = JSON.parse(data.toString());
    if (frame.event === "hello") greeted.resolve();
    previous = previous.then(async () => {
      const events = await fromFrame(readerOf(ctx, client, settings), frame);
      // The server takes no acknowledgement, so nothing waits for the record.
      if (events.length > 0) ctx.accept(events).catch(socket.fail);
    });
    return previous;
  }

  const headers = { authorization: `Bearer ${settings.token}` };
  const url = `${settings.apiRoot.replace(/^http/, "ws")}/websocket`;
  const socket = await openSocket(ctx, url, { headers, onMessage });
  // Only from its greeting on does the server pass on events.
  const following = greeted.promise.then(() =>
    followHistory(ctx, createHistory(client, settings), () => {
      caughtUp.resolve();
      ctx.ready();
    }),
  );
  await Promise.race([socket.closed, following]);
}

function createHistory(client: Client, settings: Settings): History {
  return {
    async places(ctx: AdapterContext, since: number): Promise<string[]> {
      const channels = await client.call<Channel[]>(ctx, "/users/me/channels").catch(ifHidden);
      return channels?.flatMap(({ id, last_post_at: at }) => (at >= since ? id : [])) ?? [];
    },
    async read(ctx: AdapterContext, channelId: string, since: number): Promise<InboundEvent[]> {
      const events: InboundEvent[] = [];
      for (const post of (await postsSince(client, ctx, channelId, since).catch(ifHidden)) ?? []) {
        events.push(...(await fromPost(readerOf(ctx, client, settings), post)));
      }
      return events;
    },
    isRateLimit: (error) => error instanceof HttpError && error.status === 429,
  };
}

function createWebhook(client: Client, settings: Settings): WebhookReceiver {
  return {
    verify(request: WebhookRequest): boolean {
      const command = commandIn(request);
      if (command) return settings.commandTokens.some((one) => safeEqual(command.token ?? "", one));
      try {
        const { channel_id: channelId, context }: Click = JSON.parse(request.text);
        return safeEqual(context.signature, signButton(settings, channelId, context));
      } catch {
        return false;
      }
    },
    parse(request: WebhookRequest, ctx: AdapterContext): Promise<InboundEvent[]> {
      const reader = readerOf(ctx, client, settings);
      const command = commandIn(request);
      return command ? fromCommand(reader, command) : fromClick(reader, JSON.parse(request.text));
    },
    // The server shows an error for an answer that is not JSON.
    respond: () => Response.json({}),
  };
}

/** A command comes as a form, and a click as JSON. */
function commandIn({ headers, text }: WebhookRequest): Command | undefined {
  if (!headers.get("content-type")?.includes("x-www-form-urlencoded")) return undefined;
  return Object.fromEntries(new URLSearchParams(text)) as unknown as Command;
}

function readerOf(ctx: AdapterContext, client: Client, { replyInThread }: Settings): Reader {
  return { client, replyInThread, ctx: withDeadline(ctx, LOOK_UP_DEADLINE_MS) };
}
