import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import {
  type GatewayDispatchPayload,
  type GatewayReceivePayload,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Position } from "./position.ts";

/** Discord will not resume the session. */
export class InvalidSessionError extends Error {
  override readonly name = "InvalidSessionError";
}

/** One connection to the gateway. */
export interface GatewayOptions {
  url: string;
  token: string;
  intents: number;
  /** The session to resume. Without one, it logs in. */
  session: Position["session"];
  onDispatch(dispatch: GatewayDispatchPayload, socket: Socket): void;
  /** A heartbeat was answered, so nothing older is still on its way. */
  onAlive(socket: Socket): void;
}

/** Opens the gateway, logs in or resumes, and keeps up the heartbeat. It never reconnects. */
export async function openGateway(ctx: AdapterContext, options: GatewayOptions): Promise<Socket> {
  const { token, intents, session } = options;
  let sequence = session?.sequence ?? null;
  let isAnswered = true;
  let stopBeating: (() => void) | undefined;

  function keepBeating(socket: Socket, everyMs: number, waitMs: number): void {
    stopBeating = ctx.clock.after(waitMs, () => {
      if (!isAnswered) return socket.fail(new Error("The gateway stopped answering heartbeats"));
      isAnswered = false;
      socket.send({ op: Op.Heartbeat, d: sequence });
      keepBeating(socket, everyMs, everyMs);
    });
  }

  function greeting(): object {
    if (session) return { op: Op.Resume, d: { token, session_id: session.id, seq: sequence } };
    const properties = { os: process.platform, browser: "sendwell", device: "sendwell" };
    return { op: Op.Identify, d: { token, intents, properties } };
  }

  function onMessage(data: Buffer, socket: Socket): void {
    const frame: GatewayReceivePayload = JSON.parse(String(data));
    if (frame.op === Op.Dispatch) {
      sequence = frame.s ?? sequence;
      options.onDispatch(frame, socket);
    } else if (frame.op === Op.Hello) {
      const everyMs = frame.d.heartbeat_interval;
      keepBeating(socket, everyMs, everyMs * Math.random());
      socket.closed.finally(() => stopBeating?.()).catch(() => {});
      socket.send(greeting());
    } else if (frame.op === Op.Heartbeat) {
      socket.send({ op: Op.Heartbeat, d: sequence });
    } else if (frame.op === Op.HeartbeatAck) {
      isAnswered = true;
      options.onAlive(socket);
    } else if (frame.op === Op.InvalidSession && !frame.d) {
      throw new InvalidSessionError("Discord ended the gateway's session");
    } else if (frame.op === Op.InvalidSession || frame.op === Op.Reconnect) {
      throw new Error("Discord asked for a new connection");
    }
  }

  const url = new URL(options.url);
  url.search = "v=10&encoding=json";
  return openSocket(ctx, url.href, { onMessage });
}
