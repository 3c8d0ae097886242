import { once } from "node:events";
import { type AdapterContext, publicLookup } from "sendwell/channel-outbound";
import { WebSocket } from "ws";

const DEFAULT_PING_MS = 30_000;
const HANDSHAKE_MS = 30_000;
const MAX_FRAME_BYTES = 16 * 1024 * 1024;

/** The platform closed the socket, or refused to open it. */
export class SocketClosedError extends Error {
  override readonly name = "SocketClosedError";
  readonly closeCode: number | undefined;
  /** The HTTP status of a refused handshake, which the core classifies. */
  readonly status: number | undefined;

  constructor(message: string, details: { closeCode?: number; status?: number }) {
    super(message);
    this.closeCode = details.closeCode;
    this.status = details.status;
  }
}

/** How to open a socket. */
export interface SocketOptions {
  headers?: Record<string, string>;
  /** Refuses a private address, for a URL that a stranger chose. Default: no. */
  publicOnly?: boolean;
  /** A socket that stays silent through two pings is ended. Default: 30 s. 0 sends none. */
  pingEveryMs?: number;
  /** Gets each frame, in order. A throw or a rejection ends the socket with that error. */
  onMessage(data: Buffer, socket: Socket): unknown;
}

/** One open WebSocket. It never reconnects: let `closed` reject, and the core starts you again. */
export interface Socket {
  /** Sends bytes and strings as they are, and anything else as JSON. */
  send(frame: unknown): void;
  /** Ends the socket with this error. */
  fail(error: unknown): void;
  /** Resolves when the context's signal aborts, and rejects if the socket ends sooner. */
  readonly closed: Promise<void>;
}

/** Opens a WebSocket that lasts until `ctx.signal` aborts. */
export async function openSocket(
  ctx: AdapterContext,
  url: string,
  options: SocketOptions,
): Promise<Socket> {
  const { signal, clock } = ctx;
  const { headers, pingEveryMs = DEFAULT_PING_MS } = options;
  signal.throwIfAborted();
  const ws = new WebSocket(url, {
    headers,
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: MAX_FRAME_BYTES,
    ...(options.publicOnly && { lookup: publicLookup(url) }),
  });
  const end = Promise.withResolvers<void>();
  const socket: Socket = {
    send: (frame) =>
      ws.send(
        typeof frame === "string" || frame instanceof Uint8Array ? frame : JSON.stringify(frame),
      ),
    fail: end.reject,
    closed: end.promise,
  };
  let silentPings = 0;
  let stopPinging: (() => void) | undefined;

  function keepPinging(): void {
    stopPinging = clock.after(pingEveryMs, () => {
      if (++silentPings > 2) return end.reject(new SocketClosedError("The socket went silent", {}));
      ws.ping();
      keepPinging();
    });
  }

  const abort = (): void => end.resolve();
  const cleanUp = (): void => {
    signal.removeEventListener("abort", abort);
    stopPinging?.();
    // No close frame: some platforms take one to mean that the session will not be resumed.
    ws.terminate();
  };
  end.promise.then(cleanUp, cleanUp);
  signal.addEventListener("abort", abort);
  ws.on("error", end.reject);
  ws.on("unexpected-response", (_request, { statusCode: status }) =>
    end.reject(new SocketClosedError(`The socket was refused with HTTP ${status}`, { status })),
  );
  ws.on("close", (closeCode, reason) =>
    end.reject(
      new SocketClosedError(`The socket was closed with ${closeCode} ${reason}`.trim(), {
        closeCode,
      }),
    ),
  );
  ws.on("pong", () => {
    silentPings = 0;
  });
  ws.on("message", (data: Buffer) => {
    silentPings = 0;
    (async () => options.onMessage(data, socket))().catch(end.reject);
  });

  await Promise.race([end.promise, once(ws, "open")]);
  signal.throwIfAborted();
  if (pingEveryMs > 0) keepPinging();
  return socket;
}
