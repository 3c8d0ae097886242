import type { DatabaseSync } from "node:sqlite";
import { SendwellError } from "../../model/error.ts";
import { ASIDE, TALLY_SCHEMA } from "./tallies.ts";

const APPLICATION_ID = 0x53_4e_44_57; // "SNDW"

// `position` is the order within a lane. `body` is NULL when it is large and kept in `blobs`.
// `room` pads a new row, so that its receipt fits into its page without a split.
function queueTable(name: string): string {
  return `
    CREATE TABLE ${name} (
      position INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      key TEXT,
      lane TEXT NOT NULL,
      status TEXT NOT NULL,
      queued INTEGER NOT NULL,
      revision INTEGER NOT NULL,
      due_at INTEGER,
      finished_at INTEGER,
      progress TEXT NOT NULL,
      body TEXT,
      room BLOB
    );
    CREATE UNIQUE INDEX ${name}_key ON ${name} (key) WHERE key IS NOT NULL;
    CREATE INDEX ${name}_queued ON ${name} (lane) WHERE queued = 1;
    CREATE INDEX ${name}_due ON ${name} (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX ${name}_aside ON ${name} (status, id, lane) WHERE ${ASIDE};`;
}

/** Step N takes a file from version N to N + 1. A released step never changes. */
const MIGRATIONS: readonly string[] = [
  `${queueTable("outbox")}
   ${queueTable("inbox")}
   CREATE INDEX inbox_history ON inbox (lane, id) WHERE status = 'done';
   CREATE TABLE blobs (
     id TEXT NOT NULL, part INTEGER NOT NULL, start INTEGER NOT NULL, data BLOB NOT NULL,
     PRIMARY KEY (id, part, start)
   );
   CREATE TABLE entries (
     space TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, expires_at INTEGER,
     PRIMARY KEY (space, key)
   ) WITHOUT ROWID;
   CREATE INDEX entries_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL;
   ${TALLY_SCHEMA}`,
];

/** Reads the schema version, and refuses a file that is not ours to write. It changes nothing. */
export function checkedVersion(db: DatabaseSync, path: string): number {
  const { version, application, tables } = db
    .prepare(
      `SELECT user_version AS version, application_id AS application,
         (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { version: number; application: number; tables: number };
  const isBlank = tables === 0 && version === 0 && application === 0;
  if (!isBlank && application !== APPLICATION_ID) {
    throw new SendwellError(
      "store_corrupt",
      `${path} is another program's database. Give Sendwell a file of its own.`,
    );
  }
  if (version > MIGRATIONS.length) {
    throw new SendwellError(
      "store_too_new",
      `The store at ${path} has format ${version}, and this Sendwell reads up to ${MIGRATIONS.length}. Upgrade Sendwell.`,
    );
  }
  return version;
}

/** For those who must not migrate: refuses a file that no bot of this release has opened. */
export function checkCurrent(db: DatabaseSync, path: string): void {
  if (checkedVersion(db, path) === MIGRATIONS.length) return;
  throw new SendwellError(
    "not_found",
    `The store at ${path} is empty or has an older format. Start the bot on it once.`,
  );
}

/** Brings the file up to date. It takes the write lock, which also proves that the file is writable. */
export function migrate(db: DatabaseSync, path: string): void {
  db.exec("BEGIN IMMEDIATE");
  try {
    for (const step of MIGRATIONS.slice(checkedVersion(db, path))) db.exec(step);
    db.exec(
      `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`,
    );
    db.exec("COMMIT");
  } finally {
    if (db.isTransaction) db.exec("ROLLBACK");
  }
}
