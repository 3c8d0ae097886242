// Packs every package, or the named ones and what they need, and checks what a user would download.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPackageFromTarballData } from "@arethetypeswrong/core";
import { type PackedFiles, packageProblems } from "./package-rules.ts";
import { tarballPath, withDependencies, writeTarballs } from "./tarballs.ts";
import { conclude } from "./workspace.ts";

const PREPACK = "pnpm exec turbo run build";

function unpack(tarball: string): PackedFiles {
  const contents = createPackageFromTarballData(readFileSync(tarball));
  const root = `/node_modules/${contents.packageName}/`;
  return new Map(contents.listFiles().map((at) => [at.slice(root.length), contents.readFile(at)]));
}

const packages = withDependencies(process.argv.slice(2));
const folder = mkdtempSync(join(tmpdir(), "sendwell-tarballs-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
writeTarballs(folder, packages);

const problems: string[] = [];
for (const one of packages) {
  const { name, scripts } = one.manifest;
  const found = await packageProblems(unpack(tarballPath(folder, one)));
  if (scripts?.prepack !== PREPACK)
    found.push(`To install from git it needs "prepack": "${PREPACK}".`);
  problems.push(...found.map((problem) => `${name}: ${problem}`));
}
conclude(problems, `${packages.length} packages are fit to publish.`);
