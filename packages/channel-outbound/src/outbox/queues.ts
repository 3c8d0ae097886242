import { SendwellError, sqliteStore } from "@sendwell/core";
import { keepPruned, type Runtime } from "@sendwell/core/runtime";
import type { Sender } from "../delivery/sender.ts";
import { abandonAll } from "./mending.ts";
import { SendQueue } from "./send-queue.ts";

const VOLATILE_RETENTION_MS = 60_000;

/**
 * The queues of one outbox. Messages that are not to be stored follow the same rules as the rest,
 * in a second queue whose store is only memory.
 */
export class Queues {
  readonly #runtime: Runtime;
  readonly #senders: readonly Sender[];
  readonly #concurrency: number;
  #durable: SendQueue | undefined;
  #volatile: Promise<SendQueue> | undefined;

  constructor(runtime: Runtime, senders: readonly Sender[], concurrency: number) {
    this.#runtime = runtime;
    this.#senders = senders;
    this.#concurrency = concurrency;
  }

  /** Throws unless the bot is running. */
  get durable(): SendQueue {
    if (this.#durable) return this.#durable;
    throw new SendwellError("not_running", "The bot is not running. Call start() first.");
  }

  /** Opened on first use. */
  volatile(): Promise<SendQueue> {
    this.#volatile ??= this.#openVolatile();
    return this.#volatile;
  }

  async all(): Promise<SendQueue[]> {
    return this.#volatile ? [this.durable, await this.#volatile] : [this.durable];
  }

  async holding(intentId: string): Promise<SendQueue> {
    const volatile = await this.#volatile;
    return volatile && (await volatile.session.get("outbox", intentId)) ? volatile : this.durable;
  }

  async start(): Promise<void> {
    const runtime = this.#runtime;
    const queue = new SendQueue(runtime, runtime.session, this.#senders, this.#concurrency);
    await this.#catchUp(queue);
    this.#durable = queue;
    runtime.onStoreChange((lanes, ended) => {
      for (const { queue: name, lane } of lanes ?? []) if (name === "outbox") queue.wake(lane);
      (lanes ? queue.waiters.recheck(ended) : this.#catchUp(queue)).catch(runtime.events.report);
    });
  }

  /** Call it after the runtime has halted. Returns how many messages still wait in the store. */
  async halt(): Promise<number> {
    const queues = await this.all();
    const { session } = this.durable;
    this.#durable = undefined;
    await Promise.all(queues.map((queue) => queue.halt()));
    const [, volatile] = queues;
    if (volatile) await abandonAll(this.#runtime, volatile);
    await Promise.all(queues.map((queue) => queue.waiters.dismiss()));
    await volatile?.session.close();
    return session.countQueued("outbox");
  }

  async #catchUp(queue: SendQueue): Promise<void> {
    for (const sender of this.#senders) {
      const [resumed] = await Promise.all([sender.holds.load(), sender.moves.load()]);
      if (resumed) queue.lanesOf(sender).unpark();
    }
    await queue.recover();
    await queue.waiters.recheck();
  }

  async #openVolatile(): Promise<SendQueue> {
    const session = await sqliteStore({ path: ":memory:" }).open({ changed: () => {} });
    keepPruned(this.#runtime, session, VOLATILE_RETENTION_MS);
    return new SendQueue(this.#runtime, session, this.#senders, this.#concurrency);
  }
}
