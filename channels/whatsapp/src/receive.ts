import { createHmac } from "node:crypto";
import { safeEqual } from "sendwell/channel-inbound";
import type { InboundEvent, WebhookReceiver, WebhookRequest } from "sendwell/channel-outbound";
import { type Change, toEvents } from "./events.ts";
import type { WhatsAppWebhookOptions } from "./options.ts";

interface Notification {
  entry?: { changes?: { field: string; value: Change }[] }[];
}

/** Takes the messages and statuses of one number. Meta signs a request, and does not date it. */
export function createWebhook(
  { appSecret, verifyToken }: WhatsAppWebhookOptions,
  phoneNumberId: string,
): WebhookReceiver {
  return {
    verify({ method, url, headers, body }: WebhookRequest): boolean {
      if (method === "GET") {
        return safeEqual(url.searchParams.get("hub.verify_token") ?? "", verifyToken);
      }
      const digest = createHmac("sha256", appSecret).update(body).digest("hex");
      return safeEqual(headers.get("x-hub-signature-256") ?? "", `sha256=${digest}`);
    },
    challenge: ({ method, url }) =>
      method === "GET" ? new Response(url.searchParams.get("hub.challenge") ?? "") : undefined,
    parse({ text }: WebhookRequest): InboundEvent[] {
      const { entry = [] }: Notification = JSON.parse(text);
      return entry
        .flatMap(({ changes = [] }) => changes)
        .filter(({ field }) => field === "messages")
        .filter(({ value }) => value.metadata?.phone_number_id === phoneNumberId)
        .flatMap(({ value }) => toEvents(value));
    },
  };
}
