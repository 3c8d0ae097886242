import { createHmac, randomUUID } from "node:crypto";
import type { FakePlatform, HeldMessage, WebhookSender } from "@sendwell/testing";

export const CHANNEL_SECRET = "8f1c0b7e5a3d4c6b9e2f7a1d0c5b4e3a";
const PERSON = `U${"a".repeat(32)}`;
const REPLY_WITHIN_MS = 60_000;
const REDELIVERED_REPLY_WITHIN_MS = 20 * 60_000;
const MENTION = "@Bot";

/** The webhook side of LINE, and the reply tokens that it gives out. */
export class Events {
  readonly webhook: WebhookSender;
  readonly #platform: FakePlatform;
  readonly #tokens = new Map<string, { chatId: string; until: number }>();

  constructor(platform: FakePlatform) {
    this.#platform = platform;
    this.webhook = platform.webhooks({ redelivers: true });
  }

  /** Delivers events in one request, each with a reply token of its own. */
  push(chatId: string, ...contents: object[]): void {
    const { clock } = this.#platform;
    const timestamp = clock.now();
    const source = chatId.startsWith("U")
      ? { type: "user", userId: chatId }
      : { type: "group", groupId: chatId, userId: PERSON };
    const events = contents.map((content) => {
      const [replyToken, webhookEventId] = [`reply-${randomUUID()}`, randomUUID()];
      this.#tokens.set(replyToken, { chatId, until: 0 });
      return { mode: "active", timestamp, source, webhookEventId, replyToken, ...content };
    });
    this.webhook.send(chatId, (signature, attempt) => {
      const until = Math.min(
        clock.now() + REPLY_WITHIN_MS,
        timestamp + REDELIVERED_REPLY_WITHIN_MS,
      );
      for (const { replyToken } of events)
        Object.assign(this.#tokens.get(replyToken) ?? {}, { until });
      const deliveryContext = { isRedelivery: attempt > 1 };
      const body = JSON.stringify({
        destination: `U${"b".repeat(32)}`,
        events: events.map((event) => ({ ...event, deliveryContext })),
      });
      const secret = signature === "valid" ? CHANNEL_SECRET : "another secret";
      const proof = createHmac("sha256", secret).update(body).digest("base64");
      return { body, headers: signature === "missing" ? {} : { "x-line-signature": proof } };
    });
  }

  /** A person's message. A file has no caption, so its text comes apart. */
  say(held: HeldMessage, addressed: boolean): void {
    const { id, conversationId, text, media } = held;
    const mentions = addressed && !conversationId.startsWith("U");
    const mentionees = [{ index: 0, length: MENTION.length, type: "user", isSelf: true }];
    const content = media
      ? { type: "image", contentProvider: { type: "line" } }
      : {
          type: "text",
          text,
          ...(mentions && { text: `${MENTION} ${text}`, mention: { mentionees } }),
        };
    this.push(conversationId, {
      type: "message",
      message: { id, quoteToken: `quote-${id}`, ...content },
    });
  }

  /** The chat that a token answers, while it is unused and in time. */
  chatOf(token: string): string | undefined {
    const held = this.#tokens.get(token);
    return held && this.#platform.clock.now() < held.until ? held.chatId : undefined;
  }

  spend(token: string): void {
    this.#tokens.delete(token);
  }

  /** LINE may end tokens sooner than the usual minute. */
  expireTokens(): void {
    this.#tokens.clear();
  }
}
