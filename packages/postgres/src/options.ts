import { SendwellError } from "@sendwell/core";
import { checkKeys, knownKeys, numberOption } from "@sendwell/core/runtime";
import type { Pool } from "pg";

const DEFAULT_LEASE_MS = 10_000;
const MIN_LEASE_MS = 200;
const MAX_LEASE_MS = 3_600_000;
const MIN_POOL_SIZE = 3;
const SCHEMA_NAME = /^[a-z_][a-z0-9_]{0,62}$/;

/** Options for `postgresStore`. Give either `url` or `pool`. */
export interface PostgresStoreOptions {
  /** A connection string, such as `postgres://user:password@host/database`. Up to 6 connections are opened. */
  url?: string;
  /** Your own `pg` pool, of at least 3 connections. The store keeps two while it is open, and never ends the pool. */
  pool?: Pool;
  /** The schema that holds the store's tables. Bots that name the same one share their work. Default: `sendwell`. */
  schema?: string;
  /** A direct connection to hear other workers on, when `url` leads to a pooler. Without it, they are polled for twice a second. */
  listenUrl?: string;
  /**
   * How long a silent worker keeps its conversations. Default: 10 s. A shorter lease hands them on
   * sooner, but mistakes a stalled process for a dead one, and leaves its calls in doubt.
   */
  leaseMs?: number;
}

/** The options, checked and with their defaults. */
export interface Settings {
  source: string | Pool;
  listenUrl: string | undefined;
  schema: string;
  leaseMs: number;
}

const OPTIONS = knownKeys<PostgresStoreOptions>({
  url: true,
  pool: true,
  schema: true,
  listenUrl: true,
  leaseMs: true,
});

export function checkOptions(options: PostgresStoreOptions): Settings {
  checkKeys("invalid_option", "postgresStore", options, OPTIONS);
  const { url, pool, listenUrl, schema = "sendwell" } = options ?? {};
  if ((url === undefined) === (pool === undefined)) {
    throw invalid("Give postgresStore either { url } or { pool }. Is the URL's variable set?");
  }
  if (typeof schema !== "string" || !SCHEMA_NAME.test(schema.trim())) {
    throw invalid("schema must be up to 63 lower-case letters, digits and underscores.");
  }
  const leaseMs = numberOption("leaseMs", options.leaseMs, DEFAULT_LEASE_MS, MIN_LEASE_MS);
  if (leaseMs > MAX_LEASE_MS) throw invalid("leaseMs must be at most an hour.");
  return {
    source: pool === undefined ? checkUrl("url", url) : checkPool(pool),
    listenUrl: listenUrl === undefined ? undefined : checkUrl("listenUrl", listenUrl),
    schema: schema.trim(),
    leaseMs,
  };
}

// The message never repeats the value, which holds a password.
function checkUrl(name: string, given: unknown): string {
  const url = typeof given === "string" ? given.trim() : "";
  // A socket's URL has a user and no host, which `pg` reads and the URL standard does not.
  const isUrl = URL.canParse(url.replace("@/", "@socket/")) && !url.includes("#");
  if (isUrl && /^postgres(ql)?:\/\//i.test(url)) return url;
  throw invalid(
    `${name} must look like postgres://user:password@host:5432/database, with any / ? # in the password percent-encoded.`,
  );
}

function checkPool(pool: Pool): Pool {
  if (typeof pool?.connect !== "function" || !("totalCount" in pool)) {
    throw invalid("pool must be a Pool from the pg package.");
  }
  if (pool.options.max >= MIN_POOL_SIZE) return pool;
  throw invalid(`pool must allow at least ${MIN_POOL_SIZE} connections. The store keeps two.`);
}

function invalid(message: string): SendwellError {
  return new SendwellError("invalid_option", message);
}
