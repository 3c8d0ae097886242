import type { InboundHalf, Outbox } from "@sendwell/channel-outbound/runtime";
import { SendwellError } from "@sendwell/core";
import type { Account } from "@sendwell/core/runtime";
import { AckBook } from "./intake/acks.ts";
import { Intake } from "./intake/intake.ts";
import { type InboxOptions, type InboxSettings, inboxSettings } from "./options.ts";
import { keepReceiving } from "./receivers/receiver.ts";
import { Floor } from "./turn/floor.ts";
import { Turns } from "./turn/turns.ts";
import { findWebhook, plainResponse, serveWebhook } from "./webhook/serve.ts";

const DEFAULT_ACK_DEADLINE_MS = 25_000;

/** The receiving side of one account. */
export interface AccountInbox {
  account: Account;
  intake: Intake;
  turns: Turns;
  acks: AckBook;
}

/** Everything inbound, over one outbox. */
export class Inbox implements InboundHalf {
  readonly outbox: Outbox;
  readonly #settings: InboxSettings;
  readonly #stopReceiving = new AbortController();
  readonly #accounts = new Map<string, AccountInbox>();
  #receivers: Promise<void>[] = [];

  constructor(outbox: Outbox, options: InboxOptions) {
    this.outbox = outbox;
    this.#settings = inboxSettings(outbox.runtime, options);
  }

  /** Throws unless the account is taking events. */
  of(account: Account): AccountInbox {
    const found = this.#stopReceiving.signal.aborted ? undefined : this.#accounts.get(account.key);
    if (found) return found;
    throw new SendwellError("not_running", "The bot is not receiving. Call start() first.");
  }

  start(): void {
    const { outbox } = this;
    const { runtime } = outbox;
    const settings = this.#settings;
    const floor = new Floor(runtime.clock);
    for (const account of runtime.accounts) {
      const deadlineMs = account.adapter.receive?.ackDeadlineMs ?? DEFAULT_ACK_DEADLINE_MS;
      const acks = new AckBook(runtime.clock, settings.ackPolicy, deadlineMs);
      const parts = { outbox, sender: outbox.senderOf(account), settings, acks };
      const turns = new Turns(parts, floor);
      const intake = new Intake(parts, turns);
      this.#accounts.set(account.key, { account, intake, turns, acks });
      turns.lanes.rescan();
      this.#receivers.push(
        keepReceiving({ runtime, account, intake, acks }, this.#stopReceiving.signal),
      );
    }
    runtime.onStoreChange((lanes) => {
      if (!lanes) for (const { turns } of this.#accounts.values()) turns.lanes.rescan();
      for (const { queue, lane } of lanes ?? []) if (queue === "inbox") this.wake(lane);
    });
    // A bot that stands by has no socket open, and must not exit for want of one.
    const keepAlive = setInterval(() => {}, 2 ** 30);
    runtime.halted.addEventListener("abort", () => clearInterval(keepAlive));
  }

  wake(lane: string): void {
    this.#accounts.get(lane.split("/", 2).join("/"))?.turns.lanes.wake(lane);
  }

  async fetch(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const host = findWebhook(this.outbox.runtime, url);
    if (host instanceof Response) return host;
    const intake = this.#accounts.get(host.account.key)?.intake;
    if (!intake || this.#stopReceiving.signal.aborted)
      return plainResponse(503, "The bot is not running.");
    return serveWebhook({ ...host, intake }, url, request);
  }

  async finishTurns(deadline: number): Promise<boolean> {
    let hadTurns = false;
    await this.#each(async ({ turns }) => {
      if (await turns.lanes.drain(deadline)) hadTurns = true;
    });
    return hadTurns;
  }

  async drain(deadline: number): Promise<void> {
    this.#stopReceiving.abort();
    await Promise.all(this.#receivers);
    await this.#each(async ({ intake, turns }) => {
      await intake.settled();
      await turns.lanes.drain(deadline);
    });
  }

  async halt(): Promise<number> {
    await this.#each(async ({ intake, turns, acks }) => {
      await Promise.all([intake.settled(), turns.lanes.halt()]);
      // They are recorded, so the next start will answer them.
      acks.close();
    });
    return this.outbox.runtime.session.countQueued("inbox");
  }

  async #each(work: (inbox: AccountInbox) => Promise<void>): Promise<void> {
    await Promise.all(this.#accounts.values().map(work));
  }
}
