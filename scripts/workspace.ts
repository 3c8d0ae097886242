import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** The repository's root folder. */
export const ROOT: string = resolve(import.meta.dirname, "..");

/** The fields of a package.json that the scripts read. */
export interface Manifest {
  name: string;
  version: string;
  description?: string;
  license?: string;
  engines?: { node?: string };
  scripts?: Record<string, string>;
  exports: Record<string, { types: string; "sendwell-source": string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** A package that is published. `folder` is relative to the root. */
export interface WorkspacePackage {
  folder: string;
  manifest: Manifest;
}

export function publishedPackages(): WorkspacePackage[] {
  return globSync("{packages,channels}/*/package.json", { cwd: ROOT })
    .sort()
    .map((file) => ({ folder: dirname(file), manifest: JSON.parse(readText(file)) }));
}

/** A file's text, by its path from the root. A missing file is empty. */
export function readText(file: string): string {
  const path = resolve(ROOT, file);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** Prints a check's findings, and fails the process if there are any. */
export function conclude(problems: readonly string[], success: string): void {
  console.log(problems.length > 0 ? problems.join("\n") : success);
  if (problems.length > 0) process.exitCode = 1;
}
