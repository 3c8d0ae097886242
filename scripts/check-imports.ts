import { globSync } from "node:fs";
import { forbiddenImports } from "./import-rules.ts";
import { conclude, publishedPackages, ROOT, readText } from "./workspace.ts";

const problems = publishedPackages().flatMap((owner) =>
  globSync(`${owner.folder}/src/**/*.ts`, { cwd: ROOT }).flatMap((file) =>
    forbiddenImports(owner, file, readText(file)),
  ),
);
conclude(problems, "Imports run one way.");
