import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../exit.ts";

const CONFIG_NAMES = ["ts", "mts", "js", "mjs"].map((ending) => `sendwell.config.${ending}`);

/** A bot's folder, and what was found in it. */
export interface Project {
  folder: string;
  config?: string;
  /** Where its store is unless the config says otherwise. It may not exist. */
  defaultStore: string;
}

/** The named config's folder, or else the nearest that has a config or a default store. */
export function locateProject(namedConfig: string | undefined): Project {
  if (namedConfig !== undefined) {
    const config = resolve(namedConfig.trim());
    if (!existsSync(config)) throw new Refusal(`There is no file ${config}.`);
    return { ...projectIn(dirname(config)), config };
  }
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    const project = projectIn(folder);
    if (project.config || existsSync(project.defaultStore)) return project;
    if (dirname(folder) === folder) return projectIn(process.cwd());
  }
}

function projectIn(folder: string): Project {
  const config = CONFIG_NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
  return { folder, config, defaultStore: join(folder, ".sendwell", "state.db") };
}
