import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import type { AdapterContext } from "sendwell/channel-outbound";

const DEFAULT_KEEPALIVE_SECONDS = 10;
const MAX_SILENT_PERIODS = 2;
// Events may still be on their way over the old socket when the new one is welcomed.
const DRAIN_MS = 2000;

/** A frame from EventSub. */
export interface Frame {
  metadata: { message_type: string; message_timestamp: string };
  payload: {
    session?: {
      id: string;
      keepalive_timeout_seconds: number | null;
      reconnect_url: string | null;
    };
    subscription?: { type: string; status: string; condition: { broadcaster_user_id: string } };
    event?: unknown;
  };
}

/** A session, which may move from one socket to another. */
export interface EventSubSession {
  id: string;
  /** Resolves when the signal aborts, and rejects if the session ends sooner. */
  ended: Promise<void>;
}

/** Opens a session. When Twitch moves it, both sockets are read for a moment. */
export async function openSession(
  ctx: AdapterContext,
  url: string,
  onFrame: (frame: Frame) => void,
): Promise<EventSubSession> {
  const welcomed = Promise.withResolvers<string>();
  const end = Promise.withResolvers<void>();
  let opened = 0;
  let inUse: Socket | undefined;
  let periodMs = DEFAULT_KEEPALIVE_SECONDS * 1000;
  let silentPeriods = 0;

  function read(frame: Frame, socket: Socket): void {
    const { session } = frame.payload;
    const type = frame.metadata.message_type;
    silentPeriods = 0;
    if (type === "session_welcome" && session) {
      periodMs = (session.keepalive_timeout_seconds ?? DEFAULT_KEEPALIVE_SECONDS) * 1000;
      const old = inUse;
      if (old) ctx.clock.after(DRAIN_MS, () => old.fail(new Error("The session has moved")), true);
      inUse = socket;
      welcomed.resolve(session.id);
    } else if (type === "session_reconnect" && session?.reconnect_url) {
      open(session.reconnect_url);
    } else {
      onFrame(frame);
    }
  }

  function open(address: string): void {
    const serial = ++opened;
    const onMessage = (data: Buffer, socket: Socket): void => read(JSON.parse(`${data}`), socket);
    // Twitch closes a socket on which the client sends anything but pongs.
    openSocket(ctx, address, { pingEveryMs: 0, onMessage })
      .then(({ closed }) => closed)
      .then(end.resolve, (error) => serial === opened && end.reject(error));
  }

  let stopWatching: () => void;
  function watch(): void {
    stopWatching = ctx.clock.after(periodMs, () => {
      if (++silentPeriods > MAX_SILENT_PERIODS) end.reject(new Error("EventSub went silent"));
      else watch();
    });
  }

  open(url);
  watch();
  const ended = end.promise.finally(() => stopWatching());
  const id = await Promise.race([welcomed.promise, ended]);
  ctx.signal.throwIfAborted();
  return { id: id as string, ended };
}
