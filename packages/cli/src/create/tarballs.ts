import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { packageFile } from "../package-file.ts";

interface Lockfile {
  packages?: Record<string, { resolved?: string }>;
}

/** The folder of the tarball from which npm installed this command, if it came from one. */
export function tarballFolder(): string | undefined {
  // npm notes each package's source in node_modules, also under --no-save.
  const lockfile = fileURLToPath(packageFile("../../.package-lock.json"));
  if (!existsSync(lockfile)) return undefined;
  const { packages }: Lockfile = JSON.parse(readFileSync(lockfile, "utf8"));
  const source = packages?.["node_modules/@sendwell/cli"]?.resolved ?? "";
  const tarball = /^file:(.+\.tgz)$/.exec(source)?.[1];
  return tarball && dirname(resolve(dirname(lockfile), "..", tarball));
}

/** The packages of ours that a project's `package.json` asks for, and that have no tarball there. */
export function missingTarballs(folder: string, manifest: string): string[] {
  return [...manifest.matchAll(/"@sendwell\/([\w-]+)": "\^(.+?)"/g)]
    .filter(([, name, version]) => !existsSync(resolve(folder, `sendwell-${name}-${version}.tgz`)))
    .map(([, name]) => name as string);
}
