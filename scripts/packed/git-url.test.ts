import { cpSync, globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { withDependencies } from "../tarballs.ts";
import { ROOT } from "../workspace.ts";
import { emptyProject, expectAnswerAfterKill, npmInstall, run, scratchFolder } from "./consumer.ts";

const scratch = scratchFolder();

// The commands of docs/installing.md. They see the last commit, and not the working tree.
test("a bot that is installed from a git URL survives a kill", async (context) => {
  const project = emptyProject(join(scratch, "bot"));
  const commit = (await run(ROOT, ["git", "rev-parse", "HEAD"])).trim();
  const urls = withDependencies(["telegram"]).map(
    ({ folder }) => `git+${pathToFileURL(ROOT)}#${commit}&path:${folder}`,
  );
  // Each package is cloned apart. A shared cache saves building the same sources again.
  const env = { TURBO_CACHE_DIR: join(ROOT, ".turbo/cache") };
  await run(project, ["pnpm", "pack", "--pack-destination", "vendor", ...urls], { env });
  await npmInstall(project, ...globSync("vendor/*.tgz", { cwd: project }).map((at) => `./${at}`));

  for (const path of ["src", "sendwell.config.ts"]) {
    cpSync(join(ROOT, "packages/cli/templates/bot", path), join(project, path), {
      recursive: true,
    });
  }
  await expectAnswerAfterKill(project, context);
});
