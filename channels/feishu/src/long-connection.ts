import { requestJson } from "@sendwell/adapter-kit";
import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import type { SourceContext } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Envelope, unwrap } from "./errors.ts";
import { toEvents } from "./events.ts";
import { Frames } from "./frames.ts";
import { catchUp } from "./history.ts";
import type { Settings } from "./options.ts";

interface Endpoint extends Envelope {
  data: { URL: string; ClientConfig?: { PingInterval?: number } };
}

const USUAL_PING_SECONDS = 120;

/** Runs one long connection. An event that is not acknowledged comes again later. */
export async function listen(client: Client, app: Settings, ctx: SourceContext): Promise<void> {
  await client.botId(ctx);
  const { data: endpoint } = await unwrap(
    requestJson<Endpoint>(`${app.apiRoot}/callback/ws/endpoint`, {
      signal: ctx.signal,
      json: { AppID: app.appId, AppSecret: app.appSecret },
    }),
  );
  const frames = new Frames();
  const caughtUp = Promise.withResolvers<void>();
  const socket = await openSocket(ctx, endpoint.URL, {
    async onMessage(bytes: Buffer, from: Socket): Promise<void> {
      const frame = frames.decode(bytes);
      const notice = frames.eventOf(frame);
      if (notice === undefined) return;
      await caughtUp.promise;
      // One failed look-up must not cut off the other chats. Feishu repeats what is answered 500.
      const events = await toEvents(client, ctx, JSON.parse(notice)).catch(ctx.report);
      if (events) await ctx.accept(events);
      const payload = Buffer.from(JSON.stringify({ code: events ? 200 : 500 }));
      from.send(frames.encode({ ...frame, payload }));
    },
  });

  const service = Number(new URL(endpoint.URL).searchParams.get("service_id"));
  const headers = [{ key: "type", value: "ping" }];
  const pingMs = (endpoint.ClientConfig?.PingInterval || USUAL_PING_SECONDS) * 1000;
  let stopPinging: (() => void) | undefined;
  function ping(): void {
    socket.send(frames.encode({ seqId: 0, logId: 0, service, method: 0, headers }));
    stopPinging = ctx.clock.after(pingMs, ping);
  }
  ping();
  ctx.ready();
  catchUp(client, ctx, caughtUp.resolve).catch(socket.fail);
  await socket.closed.finally(() => stopPinging?.());
}
