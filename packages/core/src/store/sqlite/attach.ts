import type { DatabaseSync } from "node:sqlite";
import { SendwellError } from "../../model/error.ts";
import type { StoreView } from "../view.ts";
import { connect } from "./connect.ts";
import { toStoreError } from "./errors.ts";
import { pruneBatch } from "./prune.ts";
import { checkCurrent } from "./schema.ts";
import { searchRows } from "./search.ts";
import { commonReads, guarded } from "./session.ts";
import { SharedCommits } from "./shared-commits.ts";
import { type Prepare, statementCache } from "./statements.ts";
import { readTally, readTotals } from "./tallies.ts";
import { applyWrite } from "./writes.ts";

// A reader is kept out only while another process opens or closes the file.
const READ_BUSY_TIMEOUT_MS = 2000;

/** Opens a file that exists. Until the first write, it has no connection that could change it. */
export function attachFile(path: string): StoreView {
  const db = openReader(path);
  const sql = statementCache(db);
  const read = guarded(path);
  let writer: { db: DatabaseSync; sql: Prepare; commits: SharedCommits } | undefined;

  function write<Value>(work: (sql: Prepare) => Value): Promise<Value> {
    return read(() => {
      writer ??= openWriter(path);
      const { commits, sql } = writer;
      return commits.run(() => work(sql));
    });
  }

  return {
    ...commonReads(sql, path),
    location: path,
    accounts: () =>
      read(() => {
        const totals = [...readTotals(sql, "outbox"), ...readTotals(sql, "inbox")];
        return [...new Set(totals.map(({ account }) => account))];
      }),
    tally: (queue) =>
      read(() => {
        db.exec("BEGIN");
        try {
          return readTally(sql, queue);
        } finally {
          db.exec("COMMIT");
        }
      }),
    countBetween: (queue, after, before) =>
      read(() => {
        const query = `SELECT count(*) AS n FROM ${queue} WHERE id > ? AND id < ?`;
        return sql(query).get(after, before)?.n as number;
      }),
    search: (search) => read(() => searchRows(sql, search)),
    commit: (writes) => write((sql) => writes.map((one) => applyWrite(sql, one, false))),
    prune: (bounds) => write((sql) => pruneBatch(sql, bounds)),
    remove: (queue, ids) =>
      write((sql) => {
        for (const id of ids) {
          sql(`DELETE FROM ${queue} WHERE id = ?`).run(id);
          sql("DELETE FROM blobs WHERE id = ?").run(id);
        }
      }),
    async close() {
      await writer?.commits.settled();
      db.close();
      writer?.db.close();
    },
  };
}

function openReader(path: string): DatabaseSync {
  const { existsSync } = process.getBuiltinModule("node:fs");
  if (!existsSync(path)) {
    throw new SendwellError(
      "not_found",
      `There is no store at ${path}. A bot makes it when it first starts.`,
    );
  }
  // A read-only connection cannot fold a crashed bot's log into the file. But where there is no log,
  // it would leave an empty one behind.
  const readOnly = existsSync(`${path}-wal`);
  let db: DatabaseSync | undefined;
  try {
    db = connect(path, { readOnly });
    db.exec(`PRAGMA query_only = ON; PRAGMA busy_timeout = ${READ_BUSY_TIMEOUT_MS}`);
    checkCurrent(db, path);
    return db;
  } catch (error) {
    db?.close();
    throw toStoreError(error, path);
  }
}

function openWriter(path: string): { db: DatabaseSync; sql: Prepare; commits: SharedCommits } {
  const db = connect(path);
  db.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  const sql = statementCache(db);
  return { db, sql, commits: new SharedCommits(db, sql, path) };
}
