import { SendwellError } from "@sendwell/core";
import { describeError, redact } from "@sendwell/core/runtime";
import type { DatabaseError, Pool } from "pg";

const LOCK_TIMEOUT = "55P03";
const DEADLOCK = "40P01";
const DAMAGED = /^XX00[12]$/;
const CONNECTION_FAULT = /^08/;
const BAD_VALUE = /^(22|23|54)/;

function sqlState(error: unknown): string {
  const { severity, code } = (error ?? {}) as Partial<DatabaseError>;
  return (severity && code) || "";
}

/** Whether the server said that the statement failed, which proves that it changed nothing. */
export function isRefusal(error: unknown): boolean {
  const { severity } = (error ?? {}) as Partial<DatabaseError>;
  return isBadValue(error) || (severity === "ERROR" && !CONNECTION_FAULT.test(sqlState(error)));
}

export function isDeadlock(error: unknown): boolean {
  return sqlState(error) === DEADLOCK;
}

/** Whether one value is to blame, so that the writes beside it can still be stored. */
export function isBadValue(error: unknown): boolean {
  return BAD_VALUE.test(sqlState(error));
}

/** The passwords of a connection string or a pool, as typed and as decoded. */
export function passwordsOf(source: string | Pool): string[] {
  const { connectionString = "", password } =
    typeof source === "string" ? { connectionString: source, password: "" } : source.options;
  const typed = [/\/\/[^:/]*:([^/?]*)@/, /[?&]password=([^&]*)/].map(
    (pattern) => pattern.exec(connectionString)?.[1] ?? "",
  );
  const decoded = typed.map((text) => new URLSearchParams(`p=${text}`).get("p") ?? "");
  return [...typed, ...decoded, typeof password === "string" ? password : ""];
}

/** Says what is wrong and what to do about it. It has no `cause`, which could hold the password. */
export function toStoreError(error: unknown, passwords: readonly string[]): SendwellError {
  if (error instanceof SendwellError) return error;
  const reason = redact(describeError(error), passwords);
  const state = sqlState(error);
  if (state === LOCK_TIMEOUT) {
    return new SendwellError(
      "store_busy",
      "Another program holds a lock on the store's tables in PostgreSQL. End its transaction.",
    );
  }
  if (DAMAGED.test(state)) {
    return new SendwellError(
      "store_corrupt",
      `The store in PostgreSQL is damaged (${reason}). Restore a backup.`,
    );
  }
  return new SendwellError(
    "store_unwritable",
    `Cannot use the store in PostgreSQL (${reason}). Check the server, the URL and the role's rights.`,
  );
}
