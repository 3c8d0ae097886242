import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { postgresStore } from "@sendwell/postgres";
import { startPostgres } from "@sendwell/postgres/testing";
import pg from "pg";
import { type Store, sqliteStore } from "sendwell";
import { inScratch } from "./measure.ts";

/** Where a store is, in a form that can cross to another process. */
export type Place = { path: string } | { url: string; schema: string };

export const STORE_NAMES = ["SQLite", "PostgreSQL"] as const;
export type StoreName = (typeof STORE_NAMES)[number];

export function storeAt(place: Place): Store {
  return "path" in place ? sqliteStore(place) : postgresStore(place);
}

/** Runs `work` with a source of empty stores of one kind, and removes them afterwards. */
export async function withStores<Value>(
  name: StoreName,
  work: (fresh: () => Place) => Promise<Value>,
): Promise<Value> {
  let count = 0;
  if (name === "SQLite") {
    return inScratch((folder) => work(() => ({ path: join(folder, `${++count}.db`) })));
  }
  const server = await startPostgres();
  try {
    return await work(() => ({ url: server.url, schema: `bench_${++count}` }));
  } finally {
    await server.stop();
  }
}

/** The store's tables and indexes on disk, in megabytes. SQLite's log counts too. */
export async function megabytesAt(place: Place): Promise<number> {
  if ("path" in place)
    return (statSync(place.path).size + statSync(`${place.path}-wal`).size) / 1e6;
  const client = new pg.Client(place.url);
  await client.connect();
  const { rows } = await client.query(
    "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables WHERE schemaname = $1",
    [place.schema],
  );
  await client.end();
  return Number(rows[0].bytes) / 1e6;
}

/** Calls a module's exported function in a process of its own, so that the memory is its own too. */
export async function inOwnProcess<Args extends unknown[], Value>(
  moduleUrl: string,
  work: (...args: Args) => Promise<Value>,
  ...args: Args
): Promise<Value> {
  const call = JSON.stringify({ moduleUrl, name: work.name, args });
  const script = join(import.meta.dirname, "own-process.ts");
  const command = [process.execPath, ...process.execArgv, "--expose-gc", script, call];
  // Through a shell, because on Linux a child's peak memory starts at its parent's size.
  const child = spawn("sh", ["-c", '"$@"; exit', "sh", ...command], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const answers: Value[] = [];
  child.on("message", (answer) => answers.push(answer as Value));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`The process for ${work.name} failed.`);
  return answers[0] as Value;
}
