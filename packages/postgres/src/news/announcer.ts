import type { Database } from "../database.ts";
import { encodeNews, isEmpty, type News } from "./news.ts";
import { throttle } from "./throttle.ts";

const GAP_MS = 25;
const NOTIFY_TIMEOUT_MS = 5000;

/**
 * Tells the other workers, after the commits and in one statement for many. Inside a commit, NOTIFY
 * would take a lock that makes every notifying commit of the server wait for the last one's sync.
 */
export class Announcer {
  readonly #database: Database;
  readonly #channel: string;
  readonly #sendSoon = throttle(GAP_MS, () => this.#send());
  #pending: News;

  constructor(database: Database, channel: string, worker: string) {
    this.#database = database;
    this.#channel = channel;
    this.#pending = { from: worker, everything: false, lanes: [], ended: [] };
  }

  tell(write: (news: News) => void): void {
    write(this.#pending);
    if (!isEmpty(this.#pending)) this.#sendSoon();
  }

  async #send(): Promise<void> {
    const news = this.#pending;
    this.#pending = { from: news.from, everything: false, lanes: [], ended: [] };
    const values = [this.#channel, encodeNews(news)];
    await this.#database
      .query("SELECT pg_notify($1, unnest($2::text[]))", values, NOTIFY_TIMEOUT_MS)
      .catch(() => {});
  }
}
