import { EventFeed, type FakePlatform, type WebhookSender } from "@sendwell/testing";
import type { Settings } from "../options.ts";
import { type QaEvent, SIGNATURE_HEADER, sign } from "../protocol.ts";

/** The events that the platform has for one bot. */
export class Mailbox {
  readonly feed: EventFeed<QaEvent>;
  /** Set where events go by webhook. */
  readonly webhook: WebhookSender | undefined;
  readonly #token: string;
  readonly #acknowledgedEarly = new Set<number>();

  constructor(base: FakePlatform, settings: Settings) {
    this.feed = new EventFeed(base.clock);
    this.webhook = settings.receive === "webhook" ? base.webhooks({ redelivers: true }) : undefined;
    this.#token = settings.token;
  }

  get unacknowledged(): number {
    return (this.webhook ?? this.feed).unacknowledged - this.#acknowledgedEarly.size;
  }

  push(event: QaEvent): void {
    if (!this.webhook) return void this.feed.push(event);
    const body = JSON.stringify(event);
    this.webhook.send(event.type === "moved" ? event.from : event.chat, (signature) => {
      if (signature === "missing") return { body };
      const token = signature === "valid" ? this.#token : "another-token";
      return { body, headers: { [SIGNATURE_HEADER]: sign(token, body) } };
    });
  }

  /** Acknowledges one event, whether or not those before it are. */
  acknowledgeOne(position: number): void {
    const { feed } = this;
    let next = feed.latest - feed.unacknowledged + 1;
    if (position >= next) this.#acknowledgedEarly.add(position);
    while (this.#acknowledgedEarly.delete(next)) feed.acknowledge(next++);
  }
}
