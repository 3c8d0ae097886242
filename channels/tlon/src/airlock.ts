import { randomUUID } from "node:crypto";
import { notConnected } from "@sendwell/adapter-kit";
import { createParser } from "eventsource-parser";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import type { Ship } from "./ship.ts";

// A ship sends a heartbeat every 20 s.
const SILENCE_MS = 65_000;
const GOODBYE_MS = 2000;
const TRACE_SHOWN = 300;

/** What to hear, and how to acknowledge it. */
export interface Listening {
  apps: readonly string[];
  /** Gets each fact in order. The ship is acknowledged only up to what this has resolved. */
  onFact(fact: unknown): unknown;
  /** How many events share one acknowledgement. Each costs the ship a write. */
  ackEvery: number;
}

interface ShipEvent {
  id: number;
  response: "poke" | "subscribe" | "diff" | "quit";
  err?: string;
  json?: unknown;
}

/** One channel of a ship's web server: actions go up by PUT, and events come down one stream. */
export class Airlock {
  readonly #ship: Ship;
  readonly #listening: Listening;
  readonly #ctx: AdapterContext;
  readonly #path = `/~/channel/sendwell-${randomUUID()}`;
  readonly #stop = new AbortController();
  readonly #end = Promise.withResolvers<Error>();
  readonly #answers = new Map<number, (event: ShipEvent) => void>();
  #serial = 0;
  #handled: Promise<unknown> = Promise.resolve();
  #lastHandled = -1;
  #lastAcked = -1;
  #isAcking = false;
  /** Resolves with the reason for the end. It never reconnects. */
  readonly ended: Promise<Error> = this.#end.promise;

  constructor(ctx: AdapterContext, ship: Ship, listening: Listening) {
    const signal = AbortSignal.any([ctx.signal, this.#stop.signal]);
    this.#ctx = { signal, state: ctx.state, clock: ctx.clock };
    this.#ship = ship;
    this.#listening = listening;
  }

  /** Resolves once the ship has accepted every subscription. */
  async open(): Promise<void> {
    await this.#ship.session.get(this.#ctx);
    const actions = this.#listening.apps.map((app) =>
      this.#action("subscribe", { app, path: "/v4" }),
    );
    const answers = actions.map(({ id }) => this.#answerTo(id));
    await this.#put(this.#ctx, actions);
    this.#read().catch((error) => this.#close(error));
    const refusal = (await this.unlessEnded(Promise.all(answers))).find(({ err }) => err);
    if (refusal)
      throw new Error(`The ship refuses to be heard. Update Tlon on it. ${trace(refusal)}`);
  }

  /** Resolves once our own ship has taken the poke. The answer to the PUT says nothing about that. */
  async poke(
    ctx: AdapterContext,
    poke: { app: string; mark: string; json: object },
  ): Promise<void> {
    if (this.#ctx.signal.aborted) throw notConnected();
    const action = this.#action("poke", poke);
    const answering = this.#answerTo(action.id);
    try {
      await this.#put(ctx, [action]);
      const answer = await this.unlessEnded(answering, ctx.signal);
      if (answer.err === undefined) return;
      throw new DeliveryError(`The ship refused it: ${trace(answer)}`, { kind: "invalid_payload" });
    } finally {
      this.#answers.delete(action.id);
    }
  }

  /** Waits for something that comes down the stream. If the stream ends first, that is a doubt. */
  unlessEnded<Value>(waiting: Promise<Value>, deadline?: AbortSignal): Promise<Value> {
    const signal = AbortSignal.any([this.#ctx.signal, ...(deadline ? [deadline] : [])]);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        const reason = `No word from the ship: ${signal.reason?.message}`;
        reject(new DeliveryError(reason, { kind: "transient" }));
      };
      if (signal.aborted) giveUp();
      signal.addEventListener("abort", giveUp);
      waiting.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
    });
  }

  #action(action: string, fields: object): { id: number; action: string; ship: string } {
    return { id: ++this.#serial, action, ship: this.#ship.name.slice(1), ...fields };
  }

  #answerTo(id: number): Promise<ShipEvent> {
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  #put(ctx: AdapterContext, json: object[]): Promise<unknown> {
    return this.#ship.request(ctx, this.#path, { method: "PUT", json });
  }

  async #read(): Promise<never> {
    // Real time, like the socket that it watches.
    const silence = setTimeout(() => this.#close(new Error("The ship went silent")), SILENCE_MS);
    const parser = createParser({
      onEvent: ({ id, data }) => this.#handle(Number(id), JSON.parse(data)),
    });
    try {
      const headers = { accept: "text/event-stream" };
      const { body } = await this.#ship.request(this.#ctx, this.#path, { headers });
      for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
        silence.refresh();
        parser.feed(text);
      }
      throw new Error("The ship closed the stream");
    } finally {
      clearTimeout(silence);
    }
  }

  #handle(eventId: number, event: ShipEvent): void {
    if (event.response === "quit") throw new Error("The ship ended the subscription");
    const isFact = event.response === "diff";
    if (!isFact) this.#answers.get(event.id)?.(event);
    const handling = isFact && this.#listening.onFact(event.json);
    // An acknowledgement covers all before it, so it waits for them too.
    this.#handled = Promise.all([this.#handled, handling]).then(() => {
      this.#lastHandled = eventId;
      this.#acknowledge().catch((error) => this.#close(error));
    });
    this.#handled.catch((error) => this.#close(error));
  }

  async #acknowledge(): Promise<void> {
    if (this.#isAcking) return;
    this.#isAcking = true;
    while (this.#lastHandled - this.#lastAcked >= this.#listening.ackEvery) {
      this.#lastAcked = this.#lastHandled;
      await this.#put(this.#ctx, [{ action: "ack", "event-id": this.#lastAcked }]);
    }
    this.#isAcking = false;
  }

  #close(reason: Error): void {
    if (this.#stop.signal.aborted) return;
    this.#stop.abort(reason);
    this.#end.resolve(reason);
    // Otherwise the ship would keep this channel's events for twelve hours.
    const goodbye = { ...this.#ctx, signal: AbortSignal.timeout(GOODBYE_MS) };
    this.#put(goodbye, [this.#action("delete", {})]).catch(() => {});
  }
}

function trace({ err = "" }: ShipEvent): string {
  return err.trim().slice(0, TRACE_SHOWN);
}
