import type { EventBuffer } from "@sendwell/adapter-kit";
import { type ConnectContext, DeliveryError } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { closedError } from "./errors.ts";
import { fromMessage, fromReaction } from "./events.ts";
import type { API, Message, Reaction } from "./library.ts";

const GREETING_MS = 30_000;

/**
 * Logs in and opens the socket. A bot that only sends needs it too: uploads are confirmed there, and
 * only the echo of a message tells how to quote or recall it.
 */
export async function connect(
  ctx: ConnectContext,
  client: Client,
  heard: EventBuffer,
): Promise<void> {
  const api = await client.logIn(ctx);
  const { listener } = api;
  const greeted = Promise.withResolvers<unknown>();
  ctx.signal.throwIfAborted();

  listener.on("cipher_key", greeted.resolve);
  listener.on("closed", (code: number) => {
    greeted.reject(closedError(code));
    ctx.lost(closedError(code));
  });
  // A broken socket also closes. Any other error is a frame that the library cannot read.
  listener.on("error", () => {});
  listener.on("message", (message: Message) => {
    const event = fromMessage(message, api.getOwnId());
    if (!message.isSelf) return ctx.receiving && heard.push(event);
    // Without the entry, a quote is left out and a recall fails with its own message.
    for (const { key, value, ttlMs } of event.state ?? []) {
      ctx.state.set(key, value, { ttlMs }).catch(() => {});
    }
  });
  listener.on(
    "reaction",
    (reaction: Reaction) => ctx.receiving && heard.push(fromReaction(reaction)),
  );

  ctx.signal.addEventListener("abort", () => listener.stop());
  listener.start({ retryOnClose: false });
  readInOrder(listener);
  const silence = new DeliveryError("Zalo's socket sent no greeting", { kind: "transient" });
  const timer = setTimeout(greeted.reject, GREETING_MS, silence).unref();
  await greeted.promise.finally(() => clearTimeout(timer));
}

/** The library decrypts frames side by side, so a later message could be heard first. */
function readInOrder({ ws }: API["listener"]): void {
  const read = ws.onmessage;
  let earlier = Promise.resolve();
  ws.onmessage = (frame) => {
    const next = (): Promise<void> => read(frame);
    earlier = earlier.then(next, next);
    return earlier;
  };
}
