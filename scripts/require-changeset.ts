// Fails when a package's approved API differs from that of its last version, and no changeset names it.
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { conclude, publishedPackages, ROOT, readText } from "./workspace.ts";

function git(...args: string[]): string {
  return execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).trim();
}

const changesets = globSync(".changeset/*.md", { cwd: ROOT }).map(
  (file) => readText(file).split("---")[1] ?? "",
);

const problems = publishedPackages().flatMap(({ folder, manifest }) => {
  const { name } = manifest;
  const versioned = git("log", "-1", "--format=%H", '-G"version":', "--", `${folder}/package.json`);
  const reports = `api-baselines/${name.replace("@sendwell/", "")}.*`;
  const hasChanged =
    versioned === "" || git("diff", "--name-only", versioned, "--", reports) !== "";
  const isNamed = changesets.some((header) => new RegExp(`^["']?${name}["']?:`, "m").test(header));
  return hasChanged && !isNamed
    ? [`The API of ${name} has changed. Describe it with ./dev changeset.`]
    : [];
});
conclude(problems, "Every API change has a changeset.");
