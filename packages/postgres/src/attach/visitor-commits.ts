import { SendwellError, type StoreView, type StoreWrite, type WriteResult } from "@sendwell/core";
import type { Database } from "../database.ts";
import { encodeNews, type News, noteWrite } from "../news/news.ts";
import { type Answer, Batch } from "../writes/batch.ts";

interface Job {
  writes: readonly StoreWrite[];
  done: PromiseWithResolvers<WriteResult[]>;
}

/** Commits without a lease, in call order. Those that wait together share a statement. */
export function visitorCommits(database: Database, schema: string): StoreView["commit"] {
  const waiting: Job[] = [];
  let isFlushing = false;

  async function apply(batch: Batch, jobs: Job[]): Promise<void> {
    const news: News = { everything: false, lanes: [], ended: [] };
    for (const write of jobs.flatMap(({ writes }) => writes)) noteWrite(news, write);
    const [row] = await database.query<{ answer: Answer }>(
      `SELECT "${schema}".apply_batch(NULL, $1, $2) AS answer,
         (SELECT count(pg_notify($3, payload)) FROM unnest($4::text[]) payload)`,
      [...batch.encode(), schema, encodeNews(news)],
    );
    const { conflicts, duplicates } = (row as { answer: Answer }).answer;
    let n = 0;
    jobs.forEach(({ writes, done }, job) => {
      const results = writes.map(() => (duplicates.includes(n++) ? "duplicate" : "done"));
      if (!conflicts.includes(job)) done.resolve(results);
      else done.reject(new SendwellError("store_conflict", "A row was changed by someone else."));
    });
  }

  async function flush(): Promise<void> {
    isFlushing = true;
    await new Promise(setImmediate);
    while (waiting.length > 0) {
      const batch = new Batch();
      const jobs: Job[] = [];
      for (let job = waiting[0]; job && batch.hasRoomFor(job.writes); job = waiting[0]) {
        batch.add(job.writes);
        jobs.push(job);
        waiting.shift();
      }
      await apply(batch, jobs).catch((error) => {
        for (const { done } of jobs) done.reject(error);
      });
    }
    isFlushing = false;
  }

  return (writes) => {
    const done = Promise.withResolvers<WriteResult[]>();
    waiting.push({ writes, done });
    if (!isFlushing) void flush();
    return done.promise;
  };
}
