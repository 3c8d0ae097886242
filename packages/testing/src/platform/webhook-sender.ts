import type {
  Awaitable,
  WebhookProbe,
  WebhookSignature,
  WebhookTarget,
} from "@sendwell/channel-outbound/proofs";
import type { Clock } from "@sendwell/core";
import { sleep } from "@sendwell/core/runtime";

const REDELIVER_AFTER_MS = 100;

/** Builds one event's request, signed as asked. `attempt` counts from 1. It is a JSON POST by default. */
export type WebhookBuilder = (
  signature: WebhookSignature,
  attempt: number,
) => Awaitable<{
  body: string | Uint8Array<ArrayBuffer>;
  headers?: Record<string, string>;
  query?: Record<string, string>;
}>;

/** Delivers a platform's webhooks: each conversation's in order, conversations side by side. */
export class WebhookSender implements WebhookProbe {
  /** The status of each delivery so far. 0 means that there was no answer. */
  readonly statuses: number[] = [];
  /** Whether an event is sent again until it gets a 2xx. */
  readonly redelivers: boolean;
  readonly #clock: Clock;
  readonly #stopped: AbortSignal;
  readonly #queues = new Map<string, WebhookBuilder[]>();
  readonly #running = new Set<string>();
  #target: WebhookTarget | undefined;
  #last: WebhookBuilder | undefined;

  constructor(clock: Clock, options: { redelivers: boolean; signal: AbortSignal }) {
    this.#clock = clock;
    this.#stopped = options.signal;
    this.redelivers = options.redelivers;
  }

  /** How many events are waiting or under way. */
  get unacknowledged(): number {
    return this.#queues.values().reduce((sum, queue) => sum + queue.length, 0);
  }

  /** Queues an event. */
  send(conversationId: string, build: WebhookBuilder): void {
    this.#last = build;
    const queue = this.#queues.get(conversationId) ?? [];
    this.#queues.set(conversationId, queue);
    queue.push(build);
    void this.#drain(conversationId, queue);
  }

  deliverTo(target: WebhookTarget | undefined): void {
    this.#target = target;
    for (const [conversationId, queue] of this.#queues) void this.#drain(conversationId, queue);
  }

  async lastRequest(url: string, signature: WebhookSignature): Promise<Request> {
    if (!this.#last) throw new Error("The platform has had no event to deliver yet.");
    return this.#request(url, await this.#last(signature, 1));
  }

  async #drain(conversationId: string, queue: WebhookBuilder[]): Promise<void> {
    if (this.#running.has(conversationId)) return;
    this.#running.add(conversationId);
    let attempt = 1;
    while (queue[0] && this.#target && !this.#stopped.aborted) {
      const isTaken = await this.#post(this.#target, queue[0], attempt++);
      if (isTaken || !this.redelivers) {
        queue.shift();
        attempt = 1;
      } else {
        await sleep(this.#clock, REDELIVER_AFTER_MS, this.#stopped);
      }
    }
    this.#running.delete(conversationId);
  }

  async #post(target: WebhookTarget, build: WebhookBuilder, attempt: number): Promise<boolean> {
    const request = this.#request(target.url, await build("valid", attempt));
    const response = await (target.fetch ?? fetch)(request).catch(() => undefined);
    await response?.body?.cancel().catch(() => {});
    this.statuses.push(response?.status ?? 0);
    return response?.ok ?? false;
  }

  #request(base: string, content: Awaited<ReturnType<WebhookBuilder>>): Request {
    const url = new URL(base);
    for (const [name, value] of Object.entries(content.query ?? {})) {
      url.searchParams.set(name, value);
    }
    const headers = new Headers(content.headers);
    if (!headers.has("content-type")) headers.set("content-type", "application/json");
    return new Request(url, { method: "POST", headers, body: content.body });
  }
}
