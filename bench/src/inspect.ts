// Times the `sendwell` command, as a whole process, on stores of a million rows.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { postgresStore } from "@sendwell/postgres";
import { hasPostgres, startPostgres } from "@sendwell/postgres/testing";
import pg from "pg";
import { type Store, sqliteStore } from "sendwell";
import { fillStore } from "./full-store.ts";
import { inScratch } from "./measure.ts";

const ROWS = 1_000_000;
const RUNS = 5;
const GOAL_MS = 500;
const BIN = fileURLToPath(new URL("../bin/sendwell.js", import.meta.resolve("@sendwell/cli")));

export async function benchInspect(): Promise<void> {
  await inScratch(async (folder) => {
    const path = join(folder, "state.db");
    await timeCommands("SQLite", sqliteStore({ path }), path);
  });
  if (!hasPostgres("the inspector's benchmark on PostgreSQL")) return;
  const { url, stop } = await startPostgres();
  try {
    // Autovacuum would have done this in the week that the rows stand for.
    await timeCommands("PostgreSQL", postgresStore({ url }), url, async () => {
      const pool = new pg.Pool({ connectionString: url });
      await pool.query("VACUUM ANALYZE");
      await pool.end();
    });
  } finally {
    await stop();
  }
}

async function timeCommands(
  name: string,
  store: Store,
  location: string,
  settle?: () => Promise<void>,
): Promise<void> {
  const { oldReply } = await fillStore(store, ROWS);
  await settle?.();
  const run = (args: string[]): { ms: number; answer: Record<string, unknown> } => {
    const start = performance.now();
    const env = { ...process.env, SENDWELL_STORE: location };
    const command = [...process.execArgv, BIN, "--json", ...args];
    const { stdout, stderr } = spawnSync(process.execPath, command, { env, encoding: "utf8" });
    if (stderr) throw new Error(stderr);
    return { ms: performance.now() - start, answer: args[0] === "-V" ? {} : JSON.parse(stdout) };
  };
  const counted = [...JSON.stringify(run(["status"]).answer).matchAll(/"count":(\d+)/g)];
  const total = counted.reduce((sum, [, count]) => sum + Number(count), 0);
  if (total !== ROWS) throw new Error(`status counts ${total} rows of ${ROWS}.`);

  console.log(`\nsendwell on ${name}, ${ROWS.toLocaleString("en")} rows, median of ${RUNS} runs`);
  const commands = {
    "--version (start-up alone)": ["-V"],
    status: ["status"],
    list: ["list"],
    "list, a page six days back": ["list", "--cursor", oldReply],
    "list --state held,dead": ["list", "--state", "held,dead"],
    "list --state queued": ["list", "--state", "queued"],
    "list --chat, a busy one": ["list", "--chat", "1007"],
    "list --chat, with no match": ["list", "--chat", "nobody"],
    show: ["show", oldReply],
  };
  for (const [label, args] of Object.entries(commands)) {
    const times = Array.from({ length: RUNS }, () => run(args).ms).sort((a, b) => a - b);
    const ms = Math.round(times[RUNS >> 1] ?? 0);
    const verdict = ms < GOAL_MS ? "" : `   over ${GOAL_MS} ms`;
    console.log(`  ${label.padEnd(34)}${String(ms).padStart(6)} ms${verdict}`);
  }
}
