import { SendwellError } from "@sendwell/core";
import type { Connection } from "../database.ts";
import { TABLES } from "./tables.ts";
import { upkeepFunctions } from "./upkeep-functions.ts";
import { writeFunctions } from "./write-functions.ts";

const MIN_SERVER_VERSION = 13;
const MIGRATION_TIMEOUT_MS = 600_000;

/** Step N takes a schema from version N to N + 1. A released step never changes. */
const MIGRATIONS: readonly ((schema: string) => string)[] = [
  (schema) => TABLES + writeFunctions(schema) + upkeepFunctions(schema),
];

interface Facts {
  server: number;
  encoding: string;
  isolation: string;
  hasSchema: boolean;
  tables: string[];
}

// The catalogs are read as tables, because their caches can miss what was made during a wait for a lock.
const FACTS = `SELECT current_setting('server_version_num')::integer / 10000 AS server,
  current_setting('server_encoding') AS encoding,
  current_setting('default_transaction_isolation') AS isolation,
  EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS "hasSchema",
  ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = $1) AS tables`;

/** Brings the schema up to date. One that is current is only read, so its users need no right to create. */
export async function migrate(connection: Connection, schema: string): Promise<void> {
  if ((await inspect(connection, schema)).version === MIGRATIONS.length) return;
  // Workers that start together take turns, and one that freezes here loses its turn.
  await connection.query(
    `BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s';
     SELECT pg_advisory_xact_lock(hashtext('sendwell migration'), hashtext('${schema}'))`,
    undefined,
    MIGRATION_TIMEOUT_MS,
  );
  const { version, hasSchema } = await inspect(connection, schema);
  const statements = [
    hasSchema ? "" : `CREATE SCHEMA "${schema}"`,
    `SET LOCAL search_path = "${schema}"`,
    ...MIGRATIONS.slice(version).map((step) => step(schema)),
    `UPDATE store_version SET version = ${MIGRATIONS.length}`,
    "COMMIT",
  ];
  await connection.query(statements.join(";\n"), undefined, MIGRATION_TIMEOUT_MS);
}

/** For those who must not migrate: refuses a schema that no bot of this release has opened. */
export async function checkCurrent(connection: Connection, schema: string): Promise<void> {
  if ((await inspect(connection, schema)).version === MIGRATIONS.length) return;
  throw new SendwellError(
    "not_found",
    `The schema "${schema}" holds no store, or one of an older format. Start the bot on it once.`,
  );
}

/** Reads the schema's version, and refuses one that is not ours to write. It changes nothing. */
async function inspect(
  connection: Connection,
  schema: string,
): Promise<{ version: number; hasSchema: boolean }> {
  const facts = (await connection.query<Facts>(FACTS, [schema]))[0] as Facts;
  const { hasSchema, tables } = facts;
  checkServer(facts);
  if (tables.length === 0) return { version: 0, hasSchema };
  if (!tables.includes("store_version")) {
    throw new SendwellError(
      "store_corrupt",
      `The schema "${schema}" holds another program's tables. Give Sendwell a schema of its own.`,
    );
  }
  const [row] = await connection.query<{ version: number }>(
    `SELECT version FROM "${schema}".store_version`,
  );
  const version = row?.version ?? 0;
  if (version <= MIGRATIONS.length) return { version, hasSchema };
  throw new SendwellError(
    "store_too_new",
    `The schema "${schema}" has format ${version}, and this Sendwell reads up to ${MIGRATIONS.length}. Upgrade Sendwell.`,
  );
}

function checkServer({ server, encoding, isolation }: Facts): void {
  const refuse = (need: string): never => {
    throw new SendwellError("unsupported", `The store needs ${need}.`);
  };
  if (server < MIN_SERVER_VERSION) refuse(`PostgreSQL ${MIN_SERVER_VERSION} or newer`);
  if (encoding !== "UTF8") refuse(`a database whose encoding is UTF8, not ${encoding}`);
  if (isolation !== "read committed") {
    refuse("a role with: ALTER ROLE ... SET default_transaction_isolation = 'read committed'");
  }
}
