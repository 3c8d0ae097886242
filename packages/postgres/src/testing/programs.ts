import { execFileSync } from "node:child_process";
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";

const HOW_TO_INSTALL = "Install it, as with `apt-get install postgresql`.";

function findFolder(): string | undefined {
  // Debian and Red Hat keep the server's programs off the PATH.
  const packaged = globSync(["/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin"]).sort().reverse();
  return [...(process.env.PATH ?? "").split(delimiter), ...packaged].find((folder) =>
    ["initdb", "postgres"].every((name) => existsSync(join(folder, name))),
  );
}

export function programPath(name: "initdb" | "postgres"): string {
  const folder = findFolder();
  if (folder !== undefined) return join(folder, name);
  throw new Error(`PostgreSQL is not installed. ${HOW_TO_INSTALL}`);
}

/**
 * Whether `startPostgres` can work here. If not, it says on standard error that the suite is
 * skipped. Under `CI=true` it throws instead, so that no skip passes for a success.
 */
export function hasPostgres(suite: string): boolean {
  if (findFolder() !== undefined) return true;
  if (process.env.CI === "true") programPath("postgres");
  process.stderr.write(`SKIPPED: ${suite}. PostgreSQL is not installed. ${HOW_TO_INSTALL}\n`);
  return false;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}
