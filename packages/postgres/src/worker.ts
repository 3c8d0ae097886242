import { randomUUID } from "node:crypto";
import type { StoreListener, StoreWrite } from "@sendwell/core";
import type { Database } from "./database.ts";
import { Lease } from "./leases/lease.ts";
import { Roles } from "./leases/roles.ts";
import { isRole, parseLaneName } from "./names.ts";
import { Announcer } from "./news/announcer.ts";
import { encodeNews, type News, noteWrite } from "./news/news.ts";
import { Subscription } from "./news/subscription.ts";
import { throttle } from "./news/throttle.ts";
import type { Settings } from "./options.ts";
import type { Answer, Batch } from "./writes/batch.ts";
import { CommitLine } from "./writes/commit-line.ts";
import { SharedCommits } from "./writes/shared-commits.ts";

const BEATS_PER_LEASE = 4;
const SWEEP_GAP_MS = 100;
const DEAF_SWEEP_MS = 500;
const UPKEEP_TIMEOUT_MS = 6000;

const ignore = (): void => {};

/** One process among those that share a schema: it keeps its lease, and hears and tells the news. */
export class Worker {
  readonly lease: Lease;
  readonly commits: SharedCommits;
  readonly roles: Roles;
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #settings: Settings;
  readonly #line: CommitLine;
  readonly #announcer: Announcer;
  readonly #subscription: Subscription;
  readonly #sweep = throttle(SWEEP_GAP_MS, () => this.#listener?.changed());
  #listener: StoreListener | undefined;
  #timers: NodeJS.Timeout[] = [];
  #isBeating = false;

  constructor(database: Database, settings: Settings) {
    const lease = new Lease(settings.leaseMs);
    const line = new CommitLine(database, settings, this.#id);
    this.lease = lease;
    this.#line = line;
    this.#database = database;
    this.#settings = settings;
    this.#announcer = new Announcer(database, settings.schema, this.#id);
    this.#subscription = new Subscription(database, settings, (news) => this.#hear(news));
    this.commits = new SharedCommits({
      database,
      line,
      lease,
      committed: this.#committed.bind(this),
    });
    this.roles = new Roles({
      lease,
      claim: (name) => this.commits.run([], name),
      release: (name) => this.release(name),
    });
  }

  /** The first commit also proves that the store is writable. */
  async start(listener: StoreListener): Promise<void> {
    const { leaseMs } = this.#settings;
    await this.commits.run([]);
    await Promise.all([this.#subscription.check(), this.#evictSilent()]);
    this.#listener = listener;
    this.#timers = [
      setInterval(() => void this.#beat(), leaseMs / BEATS_PER_LEASE),
      setInterval(this.#sweep, leaseMs),
      setInterval(() => this.#subscription.isListening || this.#sweep(), DEAF_SWEEP_MS),
    ];
  }

  release(name: string): void {
    if (this.lease.release(name) && this.#listener) this.commits.flushSoon();
  }

  /** Hands everything on at once. If the server cannot be told, the lease runs out instead. */
  async stop(): Promise<void> {
    const { schema } = this.#settings;
    const wasStarted = this.#listener !== undefined;
    this.#listener = undefined;
    for (const timer of this.#timers) clearInterval(timer);
    this.roles.close();
    await Promise.all([this.commits.settled(), this.#subscription.close()]);
    this.#line.close();
    if (!wasStarted) return;
    const [news] = encodeNews({ everything: true, lanes: [], ended: [] });
    const farewell = `SELECT "${schema}".retire($1), pg_notify($2, $3)`;
    await this.#database.query(farewell, [this.#id, schema, news], UPKEEP_TIMEOUT_MS).catch(ignore);
  }

  // Faults are not reported from here. The next read or write meets them, and has someone to tell.
  async #beat(): Promise<void> {
    this.roles.review();
    this.#subscription.check().catch(ignore);
    this.#evictSilent().catch(ignore);
    if (this.#isBeating) return;
    this.#isBeating = true;
    this.roles.campaign();
    await this.commits.run([]).catch(ignore);
    this.#isBeating = false;
  }

  async #evictSilent(): Promise<void> {
    const { schema, leaseMs } = this.#settings;
    const [row] = await this.#database.query<{ count: number }>(
      `SELECT "${schema}".evict_silent_workers($1) AS count`,
      [`${leaseMs} milliseconds`],
      UPKEEP_TIMEOUT_MS,
    );
    if (row?.count) this.#lookEverywhere();
  }

  #lookEverywhere(): void {
    this.#announcer.tell((news) => {
      news.everything = true;
    });
    this.#hear({ everything: true, lanes: [], ended: [] });
  }

  #hear({ from, everything, lanes, ended }: News): void {
    if (from === this.#id) return;
    if (everything || lanes.some(isRole)) this.roles.campaign();
    if (everything) this.#sweep();
    else this.#listener?.changed(lanes.filter((name) => !isRole(name)).map(parseLaneName), ended);
  }

  #committed(batch: Batch, answer: Answer, stored: (readonly StoreWrite[])[]): void {
    this.roles.review();
    if (answer.lapsed) this.#lookEverywhere();
    this.#announcer.tell((news) => {
      for (const name of [...answer.free, ...batch.releases.filter(isRole)]) news.lanes.push(name);
      for (const writes of stored) for (const write of writes) noteWrite(news, write);
    });
    // A row came in as this worker let its lane go, or its claim skipped a lane that was locked.
    const released = new Set(batch.releases);
    const missed = answer.free.filter((name) => released.has(name) || batch.claims.has(name));
    if (missed.length > 0) this.#listener?.changed(missed.map(parseLaneName), []);
  }
}
