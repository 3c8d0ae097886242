import { setMaxListeners } from "node:events";
import type { Server } from "node:net";
import type { Awaitable, ChannelProbe } from "@sendwell/channel-outbound/proofs";
import { type Clock, systemClock } from "@sendwell/core";
import { createProbe, type ProbeOptions } from "./create-probe.ts";
import { type FaultAnswers, Faults, type Operation } from "./faults.ts";
import {
  type HttpHandler,
  HttpRefusal,
  type HttpServer,
  type HttpServerOptions,
  startHttpServer,
} from "./http-server.ts";
import { Ledger } from "./ledger.ts";
import { type Listener, listenOnLoopback } from "./listener.ts";
import { WebhookSender } from "./webhook-sender.ts";

/** Options for a `FakePlatform`. */
export interface FakePlatformOptions
  extends Pick<FaultAnswers<Response>, "rateLimited" | "serverError"> {
  /** Default: the real clock. */
  clock?: Clock;
  /** Makes a message id in the platform's own form. Default: `1`, `2` and so on. */
  messageId?(serial: number): string;
}

const HTTP_ANSWERS: FaultAnswers<Response> = {
  rateLimited: (retryAfterMs: number) =>
    new Response("Too Many Requests", {
      status: 429,
      headers: { "retry-after": String(Math.ceil(retryAfterMs / 1000)) },
    }),
  serverError: () => new Response("Internal Server Error", { status: 500 }),
  reset: () => Response.error(),
};

/** The parts that every fake platform has. A fake adds only its platform's protocol and rules. */
export class FakePlatform {
  readonly clock: Clock;
  readonly ledger: Ledger;
  readonly faults: Faults;
  /** Aborts when the platform stops. */
  readonly stopped: AbortSignal;
  /** Requests so far. HTTP is counted for you; add one for each command of another protocol. */
  requestCount = 0;
  readonly #answers: FaultAnswers<Response>;
  readonly #stop = new AbortController();
  readonly #listeners: Listener[] = [];

  constructor(options: FakePlatformOptions = {}) {
    this.clock = options.clock ?? systemClock;
    this.ledger = new Ledger(this.clock, options.messageId);
    this.faults = new Faults(this.clock);
    this.stopped = this.#stop.signal;
    setMaxListeners(0, this.stopped);
    this.#answers = { ...HTTP_ANSWERS, ...options };
  }

  /** Serves HTTP on loopback until `stop`. */
  async serve(handle: HttpHandler, options: HttpServerOptions = {}): Promise<HttpServer> {
    const counted: HttpHandler = (request) => {
      this.requestCount++;
      return handle(request);
    };
    const server = await startHttpServer(counted, { ...options, faults: this.faults });
    this.#listeners.push(server);
    return server;
  }

  /** Puts a server of any other protocol on loopback until `stop`. */
  async listen(server: Server): Promise<Listener> {
    const listener = await listenOnLoopback(server, this.faults);
    this.#listeners.push(listener);
    return listener;
  }

  /** Wraps each HTTP call that changes what people see. Other protocols use `faults.run`. */
  visible(operation: Operation, accept: () => Awaitable<Response>): Promise<Response> {
    // A refusal is an answer too, which a fault can lose.
    const answer = async (): Promise<Response> => {
      try {
        return await accept();
      } catch (error) {
        if (error instanceof HttpRefusal) return error.response;
        throw error;
      }
    };
    return this.faults.run(operation, answer, this.#answers);
  }

  /** Makes the side that calls a bot's webhook. */
  webhooks(options: { redelivers: boolean }): WebhookSender {
    return new WebhookSender(this.clock, { ...options, signal: this.stopped });
  }

  probe(options: ProbeOptions): ChannelProbe {
    return createProbe(this, options);
  }

  /** Closes every server, and rethrows what a handler threw. */
  readonly stop = async (): Promise<void> => {
    this.#stop.abort();
    await Promise.all(this.#listeners.splice(0).map((listener) => listener.close()));
  };
}
