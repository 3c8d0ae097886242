import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { type PostgresServer, startPostgres } from "../src/testing.ts";

/** One real server for the enclosing suite. Each test takes a schema of its own. */
export function useServer() {
  let schemas = 0;
  const db = {
    server: undefined as unknown as PostgresServer,
    pool: undefined as unknown as pg.Pool,
    fresh: () => ({ url: db.server.url, schema: `test_${++schemas}` }),
  };
  beforeAll(async () => {
    db.server = await startPostgres();
    db.pool = new pg.Pool({ connectionString: db.server.url }).on("error", () => {});
  }, 120_000);
  afterAll(async () => {
    await db.pool?.end();
    await db.server?.stop();
  });
  return db;
}
