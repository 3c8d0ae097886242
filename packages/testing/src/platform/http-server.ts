import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Awaitable } from "@sendwell/channel-outbound/proofs";
import type { Faults } from "./faults.ts";
import { type Listener, listenOnLoopback } from "./listener.ts";

/** Answers one request. `request.signal` aborts if the client leaves. `Response.error()` cuts the connection. */
export type HttpHandler = (request: Request) => Awaitable<Response>;

/** Thrown anywhere below a handler, to answer with the platform's own error. */
export class HttpRefusal extends Error {
  readonly response: Response;

  constructor(status: number, json: unknown, headers?: Record<string, string>) {
    super(JSON.stringify(json));
    this.response = Response.json(json, { status, headers });
  }
}

/** One request that a fake received. */
export interface LoggedRequest {
  method: string;
  url: URL;
  headers: Headers;
  body: Buffer;
}

/** Options for a loopback HTTP server. */
export interface HttpServerOptions {
  /** Takes WebSocket upgrades: hand the arguments to `handleUpgrade` of a `ws` server. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Lets clients reuse connections, as for a benchmark. Default: no, so that an outage never cuts an idle one in use. */
  keepAlive?: boolean;
}

/** A running loopback HTTP server. */
export interface HttpServer extends Listener {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  url: string;
  requests: LoggedRequest[];
}

/** Serves a handler on loopback. If the handler throws, the client gets a 500 and `close` rethrows. */
export async function startHttpServer(
  handle: HttpHandler,
  options: HttpServerOptions & { faults?: Faults } = {},
): Promise<HttpServer> {
  const requests: LoggedRequest[] = [];
  const crashes: unknown[] = [];

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const left = new AbortController();
    outgoing.on("close", () => outgoing.writableFinished || left.abort());
    const logged = await readRequest(incoming);
    requests.push(logged);
    const { method, url, headers } = logged;
    const body = method === "GET" || method === "HEAD" ? undefined : new Uint8Array(logged.body);
    const request = new Request(url, { method, headers, body, signal: left.signal });
    let response: Response;
    try {
      response = await handle(request);
    } catch (error) {
      const refusal = error instanceof HttpRefusal ? error.response : undefined;
      if (!refusal && !request.signal.aborted) crashes.push(error);
      response = refusal ?? new Response(`The fake platform threw: ${error}`, { status: 500 });
    }
    if (response.type === "error") return void incoming.socket.resetAndDestroy();
    if (!options.keepAlive) outgoing.setHeader("connection", "close");
    outgoing.setHeaders(response.headers).writeHead(response.status);
    if (response.headers.get("content-type") === "text/event-stream") outgoing.flushHeaders();
    await pipeline(response.body ?? [], outgoing);
  }

  const server = createServer((incoming, outgoing) => {
    answer(incoming, outgoing).catch(() => outgoing.destroy());
  });
  if (options.upgrade) server.on("upgrade", options.upgrade);
  const listener = await listenOnLoopback(server, options.faults);
  return {
    ...listener,
    url: `http://127.0.0.1:${listener.port}`,
    requests,
    async close(): Promise<void> {
      await listener.close();
      if (crashes.length > 0) throw crashes[0];
    },
  };
}

async function readRequest(incoming: IncomingMessage): Promise<LoggedRequest> {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(incoming.headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }
  const url = new URL(`http://127.0.0.1:${incoming.socket.localPort}${incoming.url}`);
  return { method: incoming.method ?? "GET", url, headers, body: await buffer(incoming) };
}
