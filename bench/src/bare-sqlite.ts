import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Subject } from "./measure.ts";
import { plainText } from "./texts.ts";

/** The practical limit: a unique key, a lane index, JSON and two shared, synced commits, with no lifecycle. */
export async function bareSqlite(folder: string): Promise<Subject> {
  const db = new DatabaseSync(join(folder, "bare.db"));
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE sends (id INTEGER PRIMARY KEY, key TEXT UNIQUE, lane TEXT, status TEXT, body TEXT, receipt TEXT);
    CREATE INDEX open_sends ON sends (lane) WHERE status = 'sending'`);
  const insert = db.prepare("INSERT INTO sends VALUES (?, ?, ?, 'sending', ?, NULL)");
  const finish = db.prepare("UPDATE sends SET status = 'sent', receipt = ? WHERE id = ?");
  let batch: { write(): void; done(): void }[] = [];

  function flush(): void {
    const jobs = batch;
    batch = [];
    db.exec("BEGIN IMMEDIATE");
    for (const job of jobs) job.write();
    db.exec("COMMIT");
    for (const job of jobs) job.done();
  }

  function commit(write: () => void): Promise<void> {
    return new Promise((done) => {
      if (batch.push({ write, done }) === 1) setImmediate(flush);
    });
  }

  return {
    async run(conversation, sequence) {
      const body = JSON.stringify({ to: conversation, text: plainText(sequence) });
      await commit(() =>
        insert.run(sequence, String(sequence).padStart(12, "0"), `chat-${conversation}`, body),
      );
      await commit(() => finish.run(JSON.stringify({ id: sequence }), sequence));
    },
    close: async () => db.close(),
  };
}
