import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { SendwellError, type Store } from "@sendwell/core";
import { describeError, readCapped } from "@sendwell/core/runtime";
import { createInspector, type Inspector } from "sendwell/inspect";
import { callApi } from "./api.ts";
import { type Asset, readAssets } from "./assets.ts";
import { hasToken, isLocal, SAFETY_HEADERS } from "./guard.ts";

const MAX_BODY_BYTES = 64 * 1024;

/** Options for `serveUi`. */
export interface UiOptions {
  /** The bot's store. Default: SQLite, at `.sendwell/state.db`. */
  store?: Store;
  /** The port on 127.0.0.1. Default: any free one. */
  port?: number;
}

/** The operator's page, being served. */
export interface UiServer {
  /** The link to open. Whoever has it, and can reach this machine's loopback, can read and mend. */
  url: string;
  close(): Promise<void>;
}

type Answer = Asset & { status: number };

/** Serves the operator's page on loopback, behind a new token. The store must exist. */
export async function serveUi({ store, port = 0 }: UiOptions = {}): Promise<UiServer> {
  const inspector = createInspector({ store });
  const token = randomBytes(24).toString("base64url");
  const assets = readAssets();
  // Loaded here, so that the other commands start without it.
  const server = (await import("node:http")).createServer(async (request, response) => {
    const { status, type, body } = await answer(request, { inspector, token, assets });
    response.writeHead(status, { ...SAFETY_HEADERS, "content-type": type }).end(body);
  });
  try {
    await inspector.list({}, { limit: 1 });
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    await inspector.close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new SendwellError("invalid_option", `Port ${port} is in use. Choose another.`);
  }
  return {
    // A fragment is sent to no server, and so reaches no log.
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await inspector.close();
    },
  };
}

async function answer(
  request: IncomingMessage,
  host: { inspector: Inspector; token: string; assets: Map<string, Asset> },
): Promise<Answer> {
  const { method, headers, url = "" } = request;
  if (!isLocal(headers)) return json(403, { error: "This page answers only to its own address." });
  const asset = method === "GET" && host.assets.get(url.split("?")[0] as string);
  if (asset) return { status: 200, ...asset };
  if (!url.startsWith("/api/")) return json(404, { error: "There is no such page." });
  if (!hasToken(headers, host.token)) {
    return json(401, { error: "Open the link that sendwell ui printed. It holds the token." });
  }
  if (method !== "POST") return json(405, { error: "Use POST." });
  try {
    const body = await readCapped(request, MAX_BODY_BYTES, "The request");
    return json(
      200,
      await callApi(host.inspector, url.slice("/api/".length), JSON.parse(`${body}`)),
    );
  } catch (error) {
    if (error instanceof SendwellError)
      return json(400, { error: error.message, code: error.code });
    return json(error instanceof SyntaxError ? 400 : 500, { error: describeError(error) });
  }
}

function json(status: number, value: unknown): Answer {
  return { status, type: "application/json", body: JSON.stringify(value) };
}
