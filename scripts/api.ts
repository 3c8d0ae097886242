// Compares each built entry point with its report in api-baselines/. `--update` approves the differences.
// An export without a doc comment fails either way.

import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { createPatch } from "diff";
import { undocumentedExports } from "./api-rules.ts";
import { conclude, publishedPackages, ROOT, readText } from "./workspace.ts";

const BASELINES = "api-baselines";

interface Entry {
  folder: string;
  types: string;
  report: string;
}

const entries: Entry[] = publishedPackages().flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports).map(([subpath, { types }]) => ({
    folder: join(ROOT, folder),
    types: join(ROOT, folder, types),
    report: `${manifest.name.replace("@sendwell/", "")}${subpath.slice(1).replaceAll("/", ".")}.api.md`,
  })),
);

function configOf(entry: Entry, reportFolder: string): ExtractorConfig {
  const compilerOptions = {
    module: "nodenext",
    target: "es2024",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(entry.folder, "package.json"),
    configObject: {
      projectFolder: entry.folder,
      mainEntryPointFilePath: entry.types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry.types] } },
      apiReport: {
        enabled: true,
        reportFileName: entry.report,
        reportFolder,
        reportTempFolder: reportFolder,
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: "none" as never } } },
    },
  });
}

function extractReports(): Map<string, string> {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-api-"));
  const configs = entries.map((entry) => configOf(entry, folder));
  // One compilation serves every entry point.
  const additionalEntryPoints = entries.map(({ types }) => types);
  const compilerState = CompilerState.create(configs[0] as ExtractorConfig, {
    additionalEntryPoints,
  });
  for (const config of configs) {
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => {
        message.handled = true;
      },
    });
  }
  const reports = new Map(entries.map(({ report }) => [report, readText(join(folder, report))]));
  rmSync(folder, { recursive: true });
  return reports;
}

const reports = extractReports();
mkdirSync(join(ROOT, BASELINES), { recursive: true });
const stale = globSync("*.api.md", { cwd: join(ROOT, BASELINES) });
const differences: string[] = [];
for (const name of new Set([...reports.keys(), ...stale])) {
  const file = join(BASELINES, name);
  const [approved, current] = [readText(file), reports.get(name) ?? ""];
  if (approved === current) continue;
  if (!process.argv.includes("--update")) differences.push(createPatch(file, approved, current));
  else if (current) writeFileSync(join(ROOT, file), current);
  else rmSync(join(ROOT, file));
}
if (differences.length > 0) {
  differences.push(
    "The public API has changed. If that is intended, run ./dev api --update and ./dev changeset.",
  );
}
const undocumented = [...reports].flatMap(([name, report]) =>
  undocumentedExports(report).map((symbol) => `${name}: ${symbol} needs a doc comment.`),
);
conclude([...differences, ...undocumented], `${reports.size} entry points match their baselines.`);
