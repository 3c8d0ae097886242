import { createDecipheriv, createHash, hash } from "node:crypto";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  MessageReceiveAdapter,
  SourceContext,
  WebhookReceiver,
  WebhookRequest,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Notice, toEvents } from "./events.ts";
import { catchUp } from "./history.ts";
import type { Settings } from "./options.ts";

// Feishu waits 3 s.
const ACK_DEADLINE_MS = 2500;
// Feishu's last retry comes after about seven hours, and may carry the first try's date.
const MAX_AGE_MS = 8 * 3_600_000;
const IV_BYTES = 16;

/** The long connection, or a webhook if one is configured. */
export function createReceive(client: Client, settings: Settings): MessageReceiveAdapter {
  const { webhook } = settings;
  return {
    ackDeadlineMs: ACK_DEADLINE_MS,
    webhook: webhook && createWebhook(client, webhook.encryptKey),
    async start(ctx: SourceContext): Promise<void> {
      if (!webhook) return (await import("./long-connection.ts")).listen(client, settings, ctx);
      ctx.ready();
      return catchUp(client, ctx);
    },
  };
}

function createWebhook(client: Client, key: string): WebhookReceiver {
  return {
    // The test of the address is not signed, and proves itself by its encryption.
    verify: (request, { clock }) =>
      isSigned(request, key, clock.now()) || challengeOf(request, key) !== undefined,
    challenge(request: WebhookRequest): Response | undefined {
      const challenge = challengeOf(request, key);
      return challenge === undefined ? undefined : Response.json({ challenge });
    },
    parse: (request, ctx) => toEvents(client, ctx, decrypt(request, key)),
    // A click is shown as failed unless its answer is JSON.
    respond: () => Response.json({}),
  };
}

function isSigned({ headers, body }: WebhookRequest, key: string, now: number): boolean {
  const timestamp = headers.get("x-lark-request-timestamp") ?? "";
  const nonce = headers.get("x-lark-request-nonce") ?? "";
  const expected = createHash("sha256")
    .update(timestamp + nonce + key)
    .update(body)
    .digest("hex");
  // A date that is not a number of seconds cannot be judged. The signature still covers it.
  const isStale = Math.abs(now - Number(timestamp) * 1000) > MAX_AGE_MS;
  return safeEqual(headers.get("x-lark-signature") ?? "", expected) && !isStale;
}

function challengeOf(request: WebhookRequest, key: string): string | undefined {
  try {
    const { type, challenge = "" } = decrypt(request, key);
    // The answer is in the clear, so it must not be able to hold a piece of another event.
    return type === "url_verification" && /^[\w-]{1,100}$/.test(challenge) ? challenge : undefined;
  } catch {
    return undefined;
  }
}

function decrypt(
  { text }: WebhookRequest,
  key: string,
): Notice & { type?: string; challenge?: string } {
  const sealed = Buffer.from(String(JSON.parse(text).encrypt), "base64");
  const iv = sealed.subarray(0, IV_BYTES);
  const cipher = createDecipheriv("aes-256-cbc", hash("sha256", key, "buffer"), iv);
  return JSON.parse(
    Buffer.concat([cipher.update(sealed.subarray(IV_BYTES)), cipher.final()]).toString(),
  );
}
