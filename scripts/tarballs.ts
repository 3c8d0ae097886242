import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { publishedPackages, ROOT, type WorkspacePackage } from "./workspace.ts";

/**
 * The named packages, and those of ours that npm would install with them. The scope may be left
 * out of a name. No name at all gives every package.
 */
export function withDependencies(names: readonly string[]): WorkspacePackage[] {
  const all = publishedPackages();
  if (names.length === 0) return all;
  const find = (name: string): WorkspacePackage | undefined =>
    all.find(({ manifest }) => [name, `@sendwell/${name}`].includes(manifest.name));
  const unknown = names.find((name) => !find(name));
  if (unknown !== undefined) {
    const known = all.map(({ manifest }) => manifest.name.replace("@sendwell/", ""));
    throw new RangeError(`There is no package "${unknown}". There are: ${known.join(", ")}.`);
  }
  const chosen = new Set(names.flatMap((name) => find(name) ?? []));
  for (const { manifest } of chosen) {
    for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
      const ours = all.find((other) => other.manifest.name === name);
      if (ours && !manifest.peerDependenciesMeta?.[name]?.optional) chosen.add(ours);
    }
  }
  return [...chosen];
}

export function tarballPath(folder: string, { manifest }: WorkspacePackage): string {
  const stem = manifest.name.replace("@", "").replace("/", "-");
  return join(folder, `${stem}-${manifest.version}.tgz`);
}

/** Builds the packages, and writes the tarballs that a release would publish. */
export function writeTarballs(folder: string, packages: readonly WorkspacePackage[]): void {
  const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
  pnpm("run", "build", ...filters);
  // One build has served them all, so each package's own prepack is not needed.
  pnpm(...filters, "pack", "--config.ignore-scripts=true", "--pack-destination", folder);
}

function pnpm(...args: string[]): void {
  try {
    execFileSync("pnpm", args, { cwd: ROOT, stdio: "pipe" });
  } catch (error) {
    // The error's own message holds only stderr.
    process.stderr.write((error as { stdout?: Buffer }).stdout ?? "");
    throw new Error((error as Error).message);
  }
}
