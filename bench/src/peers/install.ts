import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** Where tools are kept, outside the workspace's own install. */
const TOOLS: string = resolve(import.meta.dirname, "../../../.tools");
export const PEERS: string = join(TOOLS, "peers");

const VERSIONS = {
  "@chat-adapter/state-memory": "4.41.0",
  bullmq: "6.9.0",
  chat: "4.45.0",
  "graphile-worker": "0.18.0",
  ioredis: "6.2.0",
  openclaw: "2026.9.6",
  "pg-boss": "12.40.0",
};

export function installPeers(): void {
  mkdirSync(PEERS, { recursive: true });
  const manifest = { private: true, type: "module", dependencies: VERSIONS };
  writeFileSync(join(PEERS, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(PEERS, "load.js"), "export const load = (name) => import(name);\n");
  if (!existsSync(join(PEERS, "node_modules"))) console.log("Installing the peers, about 700 MB.");
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"], {
    cwd: PEERS,
  });
}

/** The Redis on PATH, or else conda-forge's. */
export function installRedis(): string {
  if (spawnSync("redis-server", ["--version"]).status === 0) return "redis-server";
  const prefix = join(TOOLS, "redis");
  const program = join(prefix, "bin/redis-server");
  if (!existsSync(program)) {
    spawnSync("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", "redis-server"]);
  }
  if (existsSync(program)) return program;
  throw new Error("BullMQ needs redis-server. Install it, or micromamba, and run this again.");
}

/** Imports a peer. `Api` is the little of it that the benchmark uses. */
export async function loadPeer<Api>(name: string): Promise<Api> {
  const { load } = await import(pathToFileURL(join(PEERS, "load.js")).href);
  return load(name);
}
