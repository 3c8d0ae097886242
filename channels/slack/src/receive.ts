import { createHmac } from "node:crypto";
import { followHistory, type History, type UntilRead, withDeadline } from "@sendwell/adapter-kit";
import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import { safeEqual } from "sendwell/channel-inbound";
import {
  type AdapterContext,
  DeliveryError,
  type InboundEvent,
  type MessageReceiveAdapter,
  type SourceContext,
  type WebhookReceiver,
  type WebhookRequest,
} from "sendwell/channel-outbound";
import { createHistory } from "./catch-up.ts";
import type { Client } from "./client.ts";
import { toEvents } from "./events.ts";
import type { Settings } from "./options.ts";
import type { Payload } from "./protocol.ts";

// Slack waits for three seconds.
const ACK_DEADLINE_MS = 2500;
const SIGNATURE_AGE_MS = 300_000;
// Slack's last retry of a webhook comes after five minutes.
const REDELIVERS_FOR_MS = 240_000;
const CONNECT_DEADLINE_MS = 30_000;

type Read = (ctx: Pick<AdapterContext, "signal">, payload: Payload) => Promise<InboundEvent[]>;

interface Envelope {
  type: string;
  envelope_id?: string;
  payload?: Payload;
  reason?: string;
}

/** Socket Mode or the Events API, each with a look at history after downtime. */
export function createReceive(client: Client, settings: Settings): MessageReceiveAdapter {
  const { appToken, signingSecret, replyInThread } = settings;
  const read: Read = async (ctx, payload) =>
    toEvents(payload, { me: await client.me(ctx), replyInThread });
  return {
    ackDeadlineMs: ACK_DEADLINE_MS,
    webhook: signingSecret ? createWebhook(signingSecret, read) : undefined,
    async start(ctx: SourceContext): Promise<void> {
      const history = createHistory(client, settings);
      if (appToken) return listen(ctx, await socketUrl(client, ctx, appToken), read, history);
      if (!signingSecret) {
        throw new DeliveryError(
          "slack: to receive, give appToken for Socket Mode or signingSecret for the Events API.",
          { kind: "auth", fatal: true },
        );
      }
      return followHistory(ctx, { ...history, redeliversForMs: REDELIVERS_FOR_MS }, ctx.ready);
    },
  };
}

function createWebhook(secret: string, read: Read): WebhookReceiver {
  return {
    verify({ headers, body }: WebhookRequest, { clock }: AdapterContext): boolean {
      const timestamp = headers.get("x-slack-request-timestamp");
      const isFresh = Math.abs(clock.now() - Number(timestamp) * 1000) <= SIGNATURE_AGE_MS;
      const digest = createHmac("sha256", secret).update(`v0:${timestamp}:`).update(body);
      const expected = `v0=${digest.digest("hex")}`;
      return isFresh && safeEqual(headers.get("x-slack-signature") ?? "", expected);
    },
    challenge(request: WebhookRequest): Response | undefined {
      const payload = payloadOf(request);
      if (payload.type !== "url_verification") return undefined;
      return Response.json({ challenge: payload.challenge });
    },
    parse: (request, ctx) => read(ctx, payloadOf(request)),
  };
}

/** Events come as JSON, commands as a form, and clicks as JSON in a form. */
function payloadOf({ headers, text }: WebhookRequest): Payload {
  if (headers.get("content-type")?.includes("json")) return JSON.parse(text);
  const form = Object.fromEntries(new URLSearchParams(text));
  return form.payload ? JSON.parse(form.payload) : (form as unknown as Payload);
}

async function socketUrl(client: Client, ctx: SourceContext, token: string): Promise<string> {
  const call = withDeadline(ctx, CONNECT_DEADLINE_MS);
  // Known from here on, so that reading an envelope waits for nothing and keeps the order.
  await client.me(call);
  const { url = "" } = await client.call(call, (api) => api.apps.connections.open({ token }));
  return url;
}

async function listen(
  ctx: SourceContext,
  url: string,
  read: Read,
  history: History,
): Promise<void> {
  const caughtUp = Promise.withResolvers<UntilRead>();

  async function onMessage(data: Buffer, socket: Socket): Promise<void> {
    const { type, envelope_id, payload, reason }: Envelope = JSON.parse(data.toString());
    // After a warning, the socket still works for some seconds.
    if (type === "disconnect" && reason !== "warning") {
      throw new Error(`Slack ended the connection: ${reason}`);
    }
    if (!envelope_id || !payload) return;
    const events = await read(ctx, payload);
    // A click or a command is never delivered again, and no history holds it, so it cannot wait.
    if (type === "events_api") await afterOlderOnes(events, await caughtUp.promise);
    await ctx.accept(events);
    socket.send({ envelope_id });
  }

  const socket = await openSocket(ctx, url, { onMessage });
  const following = followHistory(ctx, history, (untilRead) => {
    caughtUp.resolve(untilRead);
    ctx.ready();
  });
  await Promise.race([socket.closed, following]);
}

/** A thread may have been opened by a mention in its channel that is still unread. */
async function afterOlderOnes([event]: InboundEvent[], untilRead: UntilRead): Promise<void> {
  if (event?.type !== "message" || event.message.sender?.isSelf) return;
  const { id, threadId } = event.message.target;
  await untilRead(id);
  if (threadId) await untilRead(`${id}/${threadId}`);
}
