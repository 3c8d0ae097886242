import { closeSync, fsyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { OpenSubject, Subject } from "./measure.ts";
import { plainText } from "./texts.ts";

const PAGE = Buffer.alloc(4096, 1);

/** What the disk allows one send at a time: a page is overwritten and synced, twice. */
export async function twoSyncs(folder: string): Promise<Subject> {
  const file = openSync(join(folder, "page"), "w");
  function sync(): Promise<void> {
    writeSync(file, PAGE, 0, PAGE.length, 0);
    fsyncSync(file);
    return nextTurn();
  }
  return { run: () => sync().then(sync), close: async () => closeSync(file) };
}

/** The practical limit: a unique key, a lane index, JSON and two shared, synced commits, with no lifecycle. */
export function bareSqlite(
  key = (sequence: number): string => String(sequence).padStart(12, "0"),
): OpenSubject {
  return async (folder) => openBare(folder, key);
}

function openBare(folder: string, key: (sequence: number) => string): Subject {
  const db = new DatabaseSync(join(folder, "bare.db"));
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000;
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
      await commit(() => insert.run(sequence, key(sequence), `chat-${conversation}`, body));
      await commit(() => finish.run(JSON.stringify({ id: sequence }), sequence));
    },
    close: async () => db.close(),
  };
}
