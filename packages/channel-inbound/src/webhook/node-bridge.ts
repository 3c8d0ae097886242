import type { IncomingMessage, ServerResponse } from "node:http";

/** Anything with a standard `Request` to `Response` handler, such as a bot. */
export interface FetchHandler {
  fetch(request: Request): Promise<Response>;
}

/** Serves a bot's webhooks from `node:http` or Express. Mount it before any body parser. */
export function toNodeListener(
  bot: FetchHandler,
): (request: IncomingMessage, response: ServerResponse) => void {
  return (request, response) => {
    relay(bot, request, response).catch(() => {
      if (!response.headersSent) response.writeHead(400);
      response.end();
    });
  };
}

async function relay(
  bot: FetchHandler,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const { method = "GET", url = "/", rawHeaders } = incoming;
  if (incoming.readableDidRead) {
    outgoing.writeHead(500).end("The body was read already. Mount the bot before any body parser.");
    return;
  }
  const headers = new Headers();
  for (let index = 0; index < rawHeaders.length; index += 2) {
    headers.append(rawHeaders[index] as string, rawHeaders[index + 1] as string);
  }
  // Left open when the reader stops early, so that a refusal can still be written.
  const hasBody = method !== "GET" && method !== "HEAD";
  const body = hasBody ? incoming.iterator({ destroyOnReturn: false }) : undefined;
  const answer = await bot.fetch(
    new Request(`http://localhost${url}`, { method, headers, body, duplex: "half" }),
  );
  const bytes = answer.body ? Buffer.from(await answer.arrayBuffer()) : undefined;
  incoming.resume();
  outgoing.writeHead(answer.status, Object.fromEntries(answer.headers)).end(bytes);
}
