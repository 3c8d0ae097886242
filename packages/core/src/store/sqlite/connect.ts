import type { DatabaseSync, DatabaseSyncOptions } from "node:sqlite";

/** Opens a database. SQLite is loaded only here, so that users of another store never load it. */
export function connect(path: string, options: DatabaseSyncOptions = {}): DatabaseSync {
  const sqlite = process.getBuiltinModule("node:sqlite");
  return new sqlite.DatabaseSync(path, options);
}
