import {
  type FakePlatform,
  type HeldMessage,
  TokenIssuer,
  type WebhookSender,
} from "@sendwell/testing";

export const APP_ID = "0f3c1b2a-7d4e-4a5b-9c6d-1e2f3a4b5c6d";
export const TENANT_ID = "72a1b2c3-d4e5-46f7-88a9-b0c1d2e3f4a5";
export const PERSON = {
  id: "29:1ada",
  name: "Ada",
  aadObjectId: "5e6f7a8b-9c0d-4e1f-a2b3-c4d5e6f7a8b9",
};
const BOT = { id: `28:${APP_ID}`, name: "Bot" };

/** The activities that Teams posts to a bot. */
export class Events {
  readonly webhook: WebhookSender;
  readonly issuer: TokenIssuer;
  /** Overrides what each token says. */
  claims: object = {};
  /** The regional address that activities and their tokens name. */
  serviceUrl = "";
  readonly #platform: FakePlatform;

  constructor(platform: FakePlatform) {
    this.#platform = platform;
    this.issuer = new TokenIssuer(platform.clock);
    this.webhook = platform.webhooks({ redelivers: true });
  }

  push(where: { conversationId: string; threadId?: string }, fields: object): void {
    const { conversationId: id, threadId } = where;
    const { serviceUrl } = this;
    const conversationType = id.startsWith("a:")
      ? "personal"
      : id.endsWith(".v2")
        ? "groupChat"
        : "channel";
    const body = JSON.stringify({
      type: "message",
      id: `f:${crypto.randomUUID()}`,
      timestamp: new Date(this.#platform.clock.now()).toISOString(),
      channelId: "msteams",
      serviceUrl,
      from: PERSON,
      recipient: BOT,
      conversation: {
        id: threadId ? `${id};messageid=${threadId}` : id,
        conversationType,
        tenantId: TENANT_ID,
      },
      channelData: { tenant: { id: TENANT_ID } },
      ...fields,
    });
    const claims = { iss: "https://api.botframework.com", aud: APP_ID, serviceurl: serviceUrl };
    this.webhook.send(id, (signature) => ({
      body,
      headers: this.issuer.headers({ ...claims, ...this.claims }, signature),
    }));
  }

  /** Delivers unaddressed messages too, as to a bot with resource-specific consent. */
  say(held: HeldMessage, addressed: boolean): void {
    const { id, text, media } = held;
    const mentions = addressed && !held.conversationId.startsWith("a:");
    const picture = {
      contentType: "image/*",
      contentUrl: `${this.serviceUrl}v3/attachments/${id}/views/original`,
    };
    this.push(held, {
      id,
      text: mentions ? `<at>Bot</at> ${text}\n` : text,
      textFormat: "plain",
      entities: mentions ? [{ type: "mention", text: "<at>Bot</at>", mentioned: BOT }] : [],
      attachments: [
        ...(media ? [picture] : []),
        { contentType: "text/html", content: `<p>${text}</p>` },
      ],
    });
  }
}
