import { dirname, resolve } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import { SendwellError } from "../../model/error.ts";
import { checkKeys, knownKeys } from "../../runtime/known-keys.ts";
import type { Store, StoreListener, StoreSession } from "../store.ts";
import type { StoreView } from "../view.ts";
import { attachFile } from "./attach.ts";
import { connect } from "./connect.ts";
import { DeliveryLock } from "./delivery-lock.ts";
import { isBusy, toStoreError } from "./errors.ts";
import { checkedVersion, migrate } from "./schema.ts";
import { createSession } from "./session.ts";

// An import would also load streams and promises, which the store does not use.
const { chmodSync, mkdirSync, realpathSync, statSync, writeFileSync } =
  process.getBuiltinModule("node:fs");

const IN_MEMORY = ":memory:";
const OPEN_RETRY_MS = 20;
const OPEN_TRIES = 250;

/** Options for `sqliteStore`. */
export interface SqliteStoreOptions {
  /**
   * The database file, on a local disk. Default: `.sendwell/state.db`. `:memory:` keeps nothing
   * past the process, and is for tests.
   */
  path?: string;
}

const OPTIONS = knownKeys<SqliteStoreOptions>({ path: true });

/** The default store. One process delivers from a file; any other stands by and can enqueue. */
export function sqliteStore(options: SqliteStoreOptions = {}): Store {
  const { path: given = ".sendwell/state.db" } = options;
  if (typeof options !== "object" || typeof given !== "string" || given.trim() === "") {
    throw new SendwellError(
      "invalid_option",
      'Name the file, as in sqliteStore({ path: "state.db" }).',
    );
  }
  checkKeys("invalid_option", "sqliteStore", options, OPTIONS);
  const path = given === IN_MEMORY ? given : resolve(given.trim());
  return {
    async open(listener: StoreListener): Promise<StoreSession> {
      for (let tries = 1; ; tries++) {
        try {
          return openFile(path, listener);
        } catch (error) {
          if (!isBusy(error) || tries === OPEN_TRIES) throw toStoreError(error, path);
          await delay(OPEN_RETRY_MS);
        }
      }
    },
    async attach(): Promise<StoreView> {
      if (path !== IN_MEMORY) return attachFile(path);
      throw new SendwellError("unsupported", "A store in memory cannot be inspected. Use a file.");
    },
  };
}

function openFile(path: string, listener: StoreListener): StoreSession {
  const db = openPrivately(path);
  let lock: DeliveryLock | undefined;
  try {
    checkedVersion(db, path);
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
    // A commit of one large file must not leave the log that large for good.
    db.exec("PRAGMA journal_size_limit = 67108864");
    // Callers' keys fall on index pages at random. 16 MB of cache and of log make each be written less often.
    db.exec("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000");
    migrate(db, path);
    lock = new DeliveryLock(
      openPrivately(path === IN_MEMORY ? path : `${realpathSync(path)}-lock`),
    );
    lock.tryAcquire();
    return createSession(db, lock, path, listener);
  } catch (error) {
    db.close();
    lock?.release();
    throw error;
  }
}

function openPrivately(path: string): DatabaseSync {
  if (path !== IN_MEMORY) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    try {
      // Only ever a new file: closing an existing one would drop this process's locks on it.
      writeFileSync(path, "", { flag: "wx", mode: 0o600 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      // An empty file, as from `touch` or a container's mount, becomes a new store too.
      const found = statSync(path);
      const isOurs = found.uid === process.getuid?.();
      if (found.isFile() && found.size === 0 && isOurs) chmodSync(path, found.mode & 0o600);
    }
  }
  return connect(path);
}
