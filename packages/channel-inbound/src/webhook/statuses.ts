import { applyStatus, type Outbox } from "@sendwell/channel-outbound/runtime";
import { checkEvents } from "../intake/check-events.ts";
import { findWebhook, plainResponse, readDelivery } from "./serve.ts";

/**
 * The webhooks of a bot that only sends. It takes the platform's word on its own messages, and does
 * not acknowledge a delivery that holds anything else, so that a receiving bot can still get it.
 */
export async function serveStatuses(outbox: Outbox, incoming: Request): Promise<Response> {
  const url = new URL(incoming.url);
  const host = findWebhook(outbox.runtime, url);
  if (host instanceof Response) return host;
  const delivery = await readDelivery(host, url, incoming);
  if (!("events" in delivery)) return delivery;

  const { request } = delivery;
  try {
    const events = checkEvents(delivery.events);
    const statuses = events.filter((event) => event.type === "status");
    const sender = outbox.senderOf(host.account);
    for (const status of statuses) await applyStatus(sender, outbox.queue, status);
    if (statuses.length < events.length) return plainResponse(404, "This bot only sends.");
    return host.webhook.respond?.(request) ?? new Response(null);
  } catch (error) {
    outbox.runtime.events.report(error);
    return plainResponse(503, "Try again later.");
  }
}
