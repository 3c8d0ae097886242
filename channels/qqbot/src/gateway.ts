import { openSocket, type Socket, SocketClosedError } from "@sendwell/adapter-kit/websocket";
import { DeliveryError, type SourceContext } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Payload, toEvents } from "./events.ts";

/** The cursor: a session, and the last event of it that is recorded. */
interface Position {
  session_id?: string;
  seq?: number;
}

const OP = { dispatch: 0, beat: 1, identify: 2, resume: 6, reconnect: 7, invalid: 9, hello: 10 };
const GROUP_AND_C2C = 1 << 25;
const BAD_TOKEN = 4004;
const TOO_FAST = 4008;
const TOO_FAST_WAIT_MS = 60_000;
const DELISTED_OR_BANNED = [4914, 4915];

/** Runs one gateway connection. QQ replays what a stored session missed, if the gap was short. */
export async function listen(client: Client, ctx: SourceContext): Promise<void> {
  const { url } = await client.call<{ url: string }>(ctx, "/gateway");
  const token = `QQBot ${await client.token.get(ctx)}`;
  const position: Position = JSON.parse(ctx.cursor ?? "{}");
  let stopBeating: (() => void) | undefined;

  function keepBeating(socket: Socket, everyMs: number): void {
    stopBeating = ctx.clock.after(everyMs, () => {
      socket.send({ op: OP.beat, d: position.seq ?? null });
      keepBeating(socket, everyMs);
    });
  }

  function greet(socket: Socket, { d }: Payload<{ heartbeat_interval: number }>): void {
    if (position.session_id) socket.send({ op: OP.resume, d: { token, ...position } });
    else socket.send({ op: OP.identify, d: { token, intents: GROUP_AND_C2C, shard: [0, 1] } });
    keepBeating(socket, d.heartbeat_interval);
  }

  async function dispatch(payload: Payload<Position>): Promise<void> {
    if (payload.t === "RESUMED") return ctx.ready();
    if (payload.t === "READY") position.session_id = payload.d.session_id;
    position.seq = payload.s ?? position.seq;
    await ctx.accept(toEvents(payload, ctx.clock.now()), JSON.stringify(position));
    if (payload.t === "READY") ctx.ready();
  }

  function onMessage(bytes: Buffer, socket: Socket): unknown {
    const payload = JSON.parse(String(bytes));
    if (payload.op === OP.hello) return greet(socket, payload);
    if (payload.op === OP.dispatch) return dispatch(payload);
    if (payload.op === OP.reconnect) throw new Error("QQ asked for a new connection");
    if (payload.op !== OP.invalid) return undefined;
    if (payload.d === true) throw new Error("QQ asked to resume the session");
    throw new SocketClosedError("QQ has ended the session", { closeCode: 4006 });
  }

  try {
    await (await openSocket(ctx, url, { onMessage })).closed;
  } catch (error) {
    throw await afterClose(client, ctx, error);
  } finally {
    stopBeating?.();
  }
}

/** Readies the next connection, and gives the error to report. */
async function afterClose(client: Client, ctx: SourceContext, error: unknown): Promise<unknown> {
  const code = (error instanceof SocketClosedError && error.closeCode) || 0;
  if (DELISTED_OR_BANNED.includes(code)) {
    return new DeliveryError(`QQ has delisted or banned the bot (${code})`, {
      kind: "permission",
      fatal: true,
    });
  }
  if (code === TOO_FAST) {
    const verdict = { kind: "rate_limit", retryAfterMs: TOO_FAST_WAIT_MS } as const;
    return new DeliveryError("QQ's gateway is limiting the bot", verdict);
  }
  if (code === BAD_TOKEN) await client.token.refreshCredential(ctx);
  const isSessionOver = code === 4006 || code === 4007 || (code >= 4900 && code <= 4913);
  if (isSessionOver) await ctx.accept([], "{}");
  return error;
}
