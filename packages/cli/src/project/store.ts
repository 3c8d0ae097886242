import { existsSync, readFileSync } from "node:fs";
import { type Store, sqliteStore } from "@sendwell/core";
import { createInspector, type Inspector } from "sendwell/inspect";
import type { GlobalOptions } from "../arguments.ts";
import { Refusal } from "../exit.ts";
import { loadConfig } from "./config.ts";
import { locateProject } from "./locate.ts";

/** The store that `--store` or the environment names, if either does. */
export async function namedStore(options: GlobalOptions): Promise<Store | undefined> {
  const { store = process.env.SENDWELL_STORE || undefined, schema } = options;
  const name = store?.trim();
  if (name === "") throw new Refusal("--store is empty. Is its variable set?");
  if (name && /^postgres(ql)?:/i.test(name)) {
    const { postgresStore } = await import("@sendwell/postgres").catch(() => {
      throw new Refusal("A postgres:// store needs its package: npm install @sendwell/postgres");
    });
    return postgresStore({ url: name, schema });
  }
  if (schema !== undefined) throw new Refusal("--schema goes with a postgres:// URL in --store.");
  if (name?.includes("://")) throw new Refusal("--store takes a file's path or a postgres:// URL.");
  return name === undefined ? undefined : sqliteStore({ path: name });
}

export async function findStore(options: GlobalOptions): Promise<Store> {
  const named = await namedStore(options);
  if (named) return named;
  const project = locateProject(options.config);
  const { config, defaultStore } = project;
  const fallback = sqliteStore({ path: defaultStore });
  if (!config) return fallback;
  // Running the config loads every channel and needs their credentials, which looking does not.
  if (existsSync(defaultStore) && !/store/i.test(readFileSync(config, "utf8"))) return fallback;
  try {
    return (await loadConfig(project)).store ?? fallback;
  } catch (error) {
    throw new Refusal(`${(error as Error).message}\nWith --store, the config is not needed.`);
  }
}

/** Runs work that needs an inspector, and closes it afterwards. */
export async function inspecting(
  options: GlobalOptions,
  work: (inspector: Inspector) => Promise<void>,
): Promise<void> {
  const inspector = createInspector({ store: await findStore(options) });
  try {
    await work(inspector);
  } finally {
    await inspector.close();
  }
}
