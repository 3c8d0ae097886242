import { EventFeed, type FakePlatform, type WebhookSender } from "@sendwell/testing";
import type { Update } from "grammy/types";
import { demand, ok, Refusal } from "./protocol.ts";

type Content = Omit<Update, "update_id">;

interface PollParams {
  offset?: number;
  limit?: number;
  timeout?: number;
  allowed_updates?: string[];
}

const SILENT_WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** The updates that wait for the bot, and the two ways in which it takes them. */
export class Updates {
  readonly webhook: WebhookSender;
  readonly #platform: FakePlatform;
  readonly #feed: EventFeed<Content>;
  /** An update's id is this plus its position in the feed. */
  #base = 500_000;
  #lastAt: number;
  #allowed: string[] = [];
  #secret: string | undefined;
  readonly #pollers = new Set<AbortController>();

  /** With a `secret`, a webhook is registered already. */
  constructor(platform: FakePlatform, secret: string | undefined) {
    this.#platform = platform;
    this.#feed = new EventFeed(platform.clock);
    this.#lastAt = platform.clock.now();
    this.#secret = secret;
    this.webhook = platform.webhooks({ redelivers: true });
  }

  get unacknowledged(): number {
    return this.#feed.unacknowledged + this.webhook.unacknowledged;
  }

  push(chatId: string, content: Content): void {
    const [type = ""] = Object.keys(content);
    const isWanted = this.#allowed.length
      ? this.#allowed.includes(type)
      : type !== "message_reaction";
    if (!isWanted) return;
    const { clock } = this.#platform;
    if (clock.now() - this.#lastAt >= SILENT_WEEK_MS) {
      // Telegram then picks the next id at random. A lower one is the case that can lose updates.
      this.#base = Math.floor(this.#base / 2);
      this.#feed.acknowledge(this.#feed.latest);
    }
    this.#lastAt = clock.now();
    const position = this.#feed.push(content);
    const secret = this.#secret;
    if (secret === undefined) return;
    this.#feed.acknowledge(position);
    const body = JSON.stringify({ update_id: this.#base + position, ...content });
    this.webhook.send(chatId, (signature) => {
      const header = { valid: secret, wrong: "wrong", missing: "" }[signature];
      return { body, headers: header ? { "x-telegram-bot-api-secret-token": header } : undefined };
    });
  }

  async getUpdates(params: PollParams, left: AbortSignal): Promise<Response> {
    if (this.#secret !== undefined) {
      throw conflict("can't use getUpdates method while webhook is active; use deleteWebhook");
    }
    const { offset, limit = 100, timeout = 0 } = params;
    this.#allowed = params.allowed_updates ?? this.#allowed;
    if (offset) this.#feed.acknowledge(offset - 1 - this.#base);

    for (const earlier of this.#pollers) earlier.abort();
    const poller = new AbortController();
    this.#pollers.add(poller);
    const signal = AbortSignal.any([left, poller.signal]);
    const entries = await this.#feed.wait({ limit, timeoutMs: timeout * 1000, signal });
    this.#pollers.delete(poller);
    if (poller.signal.aborted) {
      throw conflict("terminated by other getUpdates request; make sure that only one bot runs");
    }
    return ok(
      entries.map(({ position, event }) => ({ update_id: this.#base + position, ...event })),
    );
  }

  /** Like a self-hosted Bot API server, it takes plain HTTP. It calls only this machine. */
  setWebhook(params: {
    url?: string;
    secret_token?: string;
    allowed_updates?: string[];
  }): Response {
    const { url = "", secret_token: secret = "" } = params;
    demand(URL.parse(url)?.hostname === "127.0.0.1", "bad webhook: Failed to resolve host");
    demand(/^[\w-]{0,256}$/.test(secret), "secret token contains unallowed characters");
    this.#secret = secret;
    this.#allowed = params.allowed_updates ?? this.#allowed;
    for (const poller of this.#pollers) poller.abort();
    this.webhook.deliverTo({ url });
    return ok(true);
  }

  /** How many `getUpdates` calls are waiting. */
  get openPolls(): number {
    return this.#pollers.size;
  }
}

function conflict(problem: string): Refusal {
  return new Refusal(409, `Conflict: ${problem}`);
}
