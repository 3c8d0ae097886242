import type { Store, StoreListener, StoreSession } from "@sendwell/core";
import { attach } from "./attach/attach.ts";
import { Database } from "./database.ts";
import { laneName } from "./names.ts";
import { checkOptions, type PostgresStoreOptions } from "./options.ts";
import { prune } from "./prune.ts";
import { createHeadReader, createReads } from "./reads.ts";
import { migrate } from "./schema/migrate.ts";
import { Worker } from "./worker.ts";
import { stage } from "./writes/staging.ts";

/** A store that any number of workers share. It connects, and makes its tables, when the bot starts. */
export function postgresStore(options: PostgresStoreOptions): Store {
  const settings = checkOptions(options);
  return {
    async open(listener: StoreListener): Promise<StoreSession> {
      const database = new Database(settings.source);
      const worker = new Worker(database, settings);
      const session = createSession(database, worker, settings.schema);
      try {
        await database.use((connection) => migrate(connection, settings.schema));
        await worker.start(listener);
        return session;
      } catch (error) {
        await session.close();
        throw error;
      }
    },
    attach: () => attach(settings),
  };
}

function createSession(database: Database, worker: Worker, schema: string): StoreSession {
  const { lease, commits, roles } = worker;
  const readHead = createHeadReader(database, schema);
  let closing: Promise<void> | undefined;
  const commit: typeof commits.run = (writes, claim) =>
    closing
      ? Promise.reject(database.explain(new Error("it has been closed")))
      : commits.run(writes, claim);
  return {
    ...createReads(database, schema),
    exclusive: false,
    commit,
    stage: (transaction, write) => stage(schema, transaction, write),
    async take(queue, lane, limit) {
      const name = laneName(queue, lane);
      if (!lease.holds(name)) await commit([], name);
      return lease.has(name) ? readHead(name, limit) : [];
    },
    holds: (queue, lane) => !closing && lease.holds(laneName(queue, lane)),
    release: (queue, lane) => worker.release(laneName(queue, lane)),
    lead: (role, signal) => roles.lead(laneName("role", role), signal),
    prune: (bounds) => prune(database, schema, bounds),
    close() {
      closing ??= worker.stop().then(() => database.close());
      return closing;
    },
  };
}
