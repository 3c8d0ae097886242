// Compiles every ```ts block of the manual and the READMEs, and checks that their relative links lead somewhere.
import { spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { conclude, publishedPackages, ROOT, readText } from "./workspace.ts";

const SCRATCH = "node_modules/.cache/doc-code";
const CODE_BLOCK = /^```ts\n(.*?)^```/gms;
const RELATIVE_LINK = /\]\((?!\w+:|#)([^)#\s]+)[^)]*\)/g;

const pages = globSync(["*.md", "docs/**/*.md", "{packages,channels,examples}/*/README.md"], {
  cwd: ROOT,
});
const problems: string[] = [];
let blocks = 0;

rmSync(join(ROOT, SCRATCH), { recursive: true, force: true });
mkdirSync(join(ROOT, SCRATCH), { recursive: true });
for (const page of pages) {
  const text = readText(page);
  for (const { 1: code, index } of text.matchAll(CODE_BLOCK)) {
    // Padded, so that the compiler's line numbers are the page's.
    const padding = "\n".repeat(text.slice(0, index).split("\n").length);
    writeFileSync(
      join(ROOT, SCRATCH, `${page.replaceAll("/", "_")}.${++blocks}.mts`),
      padding + code,
    );
  }
  const prose = text.replace(/^```.*?^```/gms, "").replace(/`[^`\n]*`/g, "");
  for (const [, target = ""] of prose.matchAll(RELATIVE_LINK)) {
    if (!existsSync(join(ROOT, dirname(page), target)))
      problems.push(`${page} links to ${target}, which is missing.`);
  }
}

const ours = publishedPackages().flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports).map(([subpath, files]) => [
    manifest.name + subpath.slice(1),
    [join(ROOT, folder, files["sendwell-source"])],
  ]),
);
const compilerOptions = {
  noEmit: true,
  moduleDetection: "force",
  customConditions: ["sendwell-source"],
  paths: Object.fromEntries(ours),
};
const config = { extends: join(ROOT, "tsconfig.base.json"), compilerOptions, include: ["*.mts"] };
writeFileSync(join(ROOT, SCRATCH, "tsconfig.json"), JSON.stringify(config));
const compiled = spawnSync("tsc", ["-p", "."], { cwd: join(ROOT, SCRATCH), encoding: "utf8" });
if (compiled.status !== 0) problems.push(compiled.error?.message ?? compiled.stdout);
conclude(problems, `${blocks} code blocks compile, and the links of ${pages.length} pages hold.`);
