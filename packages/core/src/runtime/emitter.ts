import type { IntentEvent, LifecycleEvents, Logger, TurnEvent } from "./events.ts";
import { printable } from "./printable.ts";

type EventName = keyof LifecycleEvents;
type Listener = (event: never) => unknown;

const LOGGED: Partial<Record<EventName, string>> = {
  "send.failed": "A message could not be sent",
  "send.held": "A message may not have arrived, and is held",
  "send.expired": "A message expired before it could be sent",
  "send.hook_failed": "An after-send hook was given up on",
  "preview.orphaned": "A preview may have been left behind",
  "turn.failed": "The handler failed",
  "turn.dead": "A received message was set aside as a dead letter",
  "account.paused": "Sending is paused until the credential changes or it is resumed",
  "account.down": "A channel is down",
  error: "Something went wrong",
};

const stderrLogger: Logger = {
  warn({ stack, ...fields }: { stack?: string }, message: string): void {
    const line = `sendwell: ${message} ${JSON.stringify(fields)}`;
    console.warn(printable(stack ? `${line}\n${stack}` : line));
  },
};

/** Wraps the work that is worth a span, so that whatever the work traces itself nests inside. */
export interface Tracer {
  /** One attempt at a turn, from the handler's start to the commit of its reply. */
  turn<Value>(about: TurnEvent & { attempt: number }, run: () => Promise<Value>): Promise<Value>;
  /** One visible operation on the platform. */
  call<Value>(
    about: IntentEvent & { operation: string; attempt: number },
    run: () => Promise<Value>,
  ): Promise<Value>;
}

/** Delivers lifecycle events, and logs those that need attention. A listener cannot break delivery. */
export class Emitter {
  tracer: Tracer | undefined;
  readonly #listeners = new Map<EventName, Listener[]>();
  readonly #logger: Logger | false;
  readonly #describe: (error: unknown) => string;

  constructor(logger: Logger | false | undefined, describe: (error: unknown) => string) {
    this.#logger = logger ?? stderrLogger;
    this.#describe = describe;
  }

  /** Returns a function that removes the listener. */
  on<Name extends EventName>(
    name: Name,
    listener: (event: LifecycleEvents[Name]) => unknown,
  ): () => void {
    const current = (): Listener[] => this.#listeners.get(name) ?? [];
    this.#listeners.set(name, [...current(), listener]);
    return () => {
      this.#listeners.set(
        name,
        current().filter((other) => other !== listener),
      );
    };
  }

  /** `stack` goes to the log alone. */
  emit<Name extends EventName>(name: Name, event: LifecycleEvents[Name], stack?: string): void {
    const message = LOGGED[name];
    const logger = this.#logger;
    if (message && logger) {
      const fields = { event: name, ...event, ...(stack && { stack }) };
      // A broken logger leaves nowhere to report to.
      this.#guard("error", () => logger.warn(fields, message));
    }
    for (const listener of this.#listeners.get(name) ?? []) {
      this.#guard(name, () => listener(event as never));
    }
  }

  /** Reports a fault that has no caller to throw to. */
  readonly report = (error: unknown): void => {
    this.emit("error", { reason: this.#describe(error) });
  };

  async #guard(name: EventName, call: () => unknown): Promise<void> {
    try {
      await call();
    } catch (error) {
      if (name !== "error") this.report(error);
    }
  }
}
