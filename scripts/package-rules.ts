import { posix } from "node:path";
import { checkPackage, Package } from "@arethetypeswrong/core";
import { filterProblems } from "@arethetypeswrong/core/problems";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { type Manifest, readText } from "./workspace.ts";

/** A tarball's files as text, by their paths inside the package. */
export type PackedFiles = ReadonlyMap<string, string>;

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

/** Everything that keeps a package from being published. */
export async function packageProblems(files: PackedFiles): Promise<string[]> {
  const manifest: Manifest = JSON.parse(files.get("package.json") ?? "{}");
  return [
    ...manifestProblems(manifest),
    ...(files.get("README.md")?.trim() ? [] : ["It has no README.md."]),
    ...(files.get("LICENSE") === readText("LICENSE") ? [] : ["It lacks the project's LICENSE."]),
    ...sourceMapProblems(files),
    ...(await publintProblems(files)),
    ...(await typeProblems(files, manifest)),
  ];
}

function manifestProblems({ engines, description, license }: Manifest): string[] {
  const { node } = JSON.parse(readText("package.json")).engines;
  return [
    ...(engines?.node === node ? [] : [`Its engines.node must be "${node}".`]),
    ...(description && license ? [] : ["It needs a description and a license field."]),
  ];
}

function sourceMapProblems(files: PackedFiles): string[] {
  const built = [...files.keys()].filter((path) => /^dist\/.*\.(?:js|d\.ts)$/.test(path));
  return built.flatMap((path) => {
    const map = files.get(`${path}.map`);
    if (!map) return [`${path} has no source map.`];
    const { sources, sourcesContent }: SourceMap = JSON.parse(map);
    return sources
      .filter((_, index) => typeof sourcesContent?.[index] !== "string")
      .filter((source) => !files.has(posix.join(posix.dirname(path), source)))
      .map((source) => `${path}.map names ${source}, which is not in the package.`);
  });
}

async function publintProblems(files: PackedFiles): Promise<string[]> {
  const { messages, pkg } = await publint({
    pkgDir: "package",
    pack: { files: [...files].map(([path, data]) => ({ name: `package/${path}`, data })) },
  });
  return messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);
}

async function typeProblems(files: PackedFiles, { name, version }: Manifest): Promise<string[]> {
  const installed = [...files].map(([path, text]) => [`/node_modules/${name}/${path}`, text]);
  const analysis = await checkPackage(new Package(Object.fromEntries(installed), name, version));
  if (!analysis.types) return ["It has no types."];
  // The two resolutions of the ESM-only profile.
  const problems = (["node16-esm", "bundler"] as const).flatMap((resolutionKind) =>
    filterProblems(analysis, { resolutionKind }),
  );
  return [...new Set(problems)].map((problem) => `are-the-types-wrong: ${JSON.stringify(problem)}`);
}
