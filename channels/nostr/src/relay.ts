import { openSocket, type Socket } from "@sendwell/adapter-kit/websocket";
import type { Filter } from "nostr-tools/filter";
import { type Event, finalizeEvent, validateEvent } from "nostr-tools/pure";
import type { AdapterContext } from "sendwell/channel-outbound";
import { notReached, refusal } from "./errors.ts";
import type { Keys } from "./options.ts";

const AUTH_KIND = 22242;
const SUBSCRIPTION = "inbox";
const MAX_ANSWER_EVENTS = 5000;
const ANSWER_DEADLINE_MS = 20_000;
// Relays that predate the `auth-required` prefix say `restricted`.
const NEEDS_AUTH = /^(auth-required|restricted):/;

/** How a relay ended a request: with `OK` or `EOSE`, or with a reason against it. */
type Refused = string | undefined;

/** One connection to one relay. It never reconnects. */
export class Relay {
  readonly url: string;
  readonly #ctx: AdapterContext;
  readonly #keys: Keys;
  readonly #waiting = new Map<string, PromiseWithResolvers<Refused>>();
  readonly #listeners = new Map<string, (event: Event) => void>();
  #socket!: Socket;
  #challenge: string | undefined;
  #authenticated: Promise<boolean> | undefined;
  #serial = 0;
  #hasEnded = false;

  private constructor(ctx: AdapterContext, url: string, keys: Keys) {
    this.#ctx = ctx;
    this.url = url;
    this.#keys = keys;
  }

  /** Connects until the context's signal aborts. */
  static async open(
    ctx: AdapterContext,
    url: string,
    { keys, publicOnly }: { keys: Keys; publicOnly: boolean },
  ): Promise<Relay> {
    const relay = new Relay(ctx, url, keys);
    const onMessage = (data: Buffer): void => relay.#read(JSON.parse(`${data}`));
    try {
      relay.#socket = await openSocket(ctx, url, { publicOnly, onMessage });
    } catch (error) {
      throw notReached(url, error);
    }
    const failAll = (cause?: unknown): void => {
      relay.#hasEnded = true;
      const error = new Error(`${url} hung up before it answered`, { cause });
      for (const waiter of relay.#waiting.values()) waiter.reject(error);
    };
    relay.closed.then(failAll, failAll);
    return relay;
  }

  /** Resolves when the signal aborts, and rejects if the connection or a subscription ends sooner. */
  get closed(): Promise<void> {
    return this.#socket.closed;
  }

  /** Resolves once the relay holds the event, also if it did already. */
  publish(event: Event): Promise<void> {
    return this.#request(event.id, ["EVENT", event]);
  }

  /** The stored events that match, as far as the relay cares to send them. They are unverified. */
  async query(filter: Filter): Promise<Event[]> {
    const id = `query${++this.#serial}`;
    const events: Event[] = [];
    this.#listeners.set(id, (event) => events.length < MAX_ANSWER_EVENTS && events.push(event));
    try {
      await this.#request(id, ["REQ", id, filter]);
      this.#socket.send(["CLOSE", id]);
      return events;
    } finally {
      this.#listeners.delete(id);
    }
  }

  /** Passes on the stored events that match, resolves, and goes on to pass on new ones. */
  async subscribe(filter: Filter, onEvent: (event: Event) => void): Promise<void> {
    this.#listeners.set(SUBSCRIPTION, onEvent);
    await this.#request(SUBSCRIPTION, ["REQ", SUBSCRIPTION, filter]);
  }

  /** Answers the relay's challenge, if it has made one. That tells the relay who the bot is. */
  async authenticate(): Promise<boolean> {
    if (this.#challenge === undefined) return false;
    this.#authenticated ??= this.#prove(this.#challenge);
    return this.#authenticated;
  }

  async #prove(challenge: string): Promise<boolean> {
    const tags = Object.entries({ relay: this.url, challenge });
    const created_at = Math.floor(this.#ctx.clock.now() / 1000);
    const proof = finalizeEvent(
      { kind: AUTH_KIND, content: "", tags, created_at },
      this.#keys.secret,
    );
    return (await this.#ask(proof.id, ["AUTH", proof])) === undefined;
  }

  async #request(id: string, frame: unknown[]): Promise<void> {
    let refused = await this.#ask(id, frame);
    if (NEEDS_AUTH.test(refused ?? "") && (await this.authenticate())) {
      refused = await this.#ask(id, frame);
    }
    if (refused !== undefined) throw refusal(this.url, refused);
  }

  async #ask(id: string, frame: unknown[]): Promise<Refused> {
    if (this.#hasEnded) throw notReached(this.url, new Error("the connection has ended"));
    const waiter = this.#waiting.get(id) ?? Promise.withResolvers<Refused>();
    this.#waiting.set(id, waiter);
    const silent = (): void => this.#socket.fail(new Error(`${this.url} stopped answering`));
    const deadline = setTimeout(silent, ANSWER_DEADLINE_MS).unref();
    this.#socket.send(frame);
    return waiter.promise.finally(() => clearTimeout(deadline));
  }

  #read([type, id, value, words = ""]: [string, string, unknown, unknown]): void {
    const waiter = this.#waiting.get(id);
    if (["OK", "EOSE", "CLOSED"].includes(type)) this.#waiting.delete(id);
    if (type === "EVENT") {
      if (validateEvent(value)) this.#listeners.get(id)?.(value as Event);
    } else if (type === "OK") {
      const reason = String(words);
      waiter?.resolve(value === true || reason.startsWith("duplicate:") ? undefined : reason);
    } else if (type === "EOSE") {
      waiter?.resolve(undefined);
    } else if (type === "CLOSED") {
      if (waiter) waiter.resolve(String(value));
      else if (id === SUBSCRIPTION) throw refusal(this.url, String(value));
    } else if (type === "AUTH" && id !== this.#challenge) {
      this.#challenge = String(id);
      this.#authenticated = undefined;
    }
  }
}
