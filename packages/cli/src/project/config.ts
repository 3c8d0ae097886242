import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseEnv } from "node:util";
import { describeError } from "@sendwell/core/runtime";
import type { SendwellOptions } from "sendwell";
import { Refusal } from "../exit.ts";
import { decodeText } from "../text-file.ts";
import type { Project } from "./locate.ts";

/** What sendwell.config.ts exports by default: the options of `createSendwell`, or a function that gives them. */
export type SendwellConfig = SendwellOptions | (() => SendwellOptions | Promise<SendwellOptions>);

const EXAMPLE = "export default { channels: [telegram({ token })], onMessage }";

export async function loadConfig(project: Project): Promise<SendwellOptions> {
  const { config } = project;
  if (!config) {
    throw new Refusal(
      `This command needs sendwell.config.ts, in this folder or above, or --config. It holds the options of createSendwell: ${EXAMPLE}`,
    );
  }
  const options = await loadModule(project, config, async ({ default: exported }) =>
    typeof exported === "function" ? exported() : exported,
  );
  if (typeof options !== "object" || options === null || "start" in options) {
    throw new Refusal(`${config} must export the options of createSendwell, not a bot: ${EXAMPLE}`);
  }
  return options as SendwellOptions;
}

/** Runs a user's module as their bot would: in its folder, and with its `.env`. */
export async function loadModule<Value>(
  { folder }: Project,
  path: string,
  pick: (exported: Record<string, unknown>) => Value | Promise<Value>,
): Promise<Value> {
  process.chdir(folder);
  loadEnv(join(folder, ".env"));
  // Node would read it as UTF-8 whatever it is, and quietly change its strings.
  decodeText(readFileSync(path), path);
  try {
    return await pick(await import(pathToFileURL(path).href));
  } catch (error) {
    const isCommonJs = /outside a module|Unexpected token 'export'/.test(String(error));
    const hint = isCommonJs ? ' Set "type": "module" in package.json, or name the file .mts.' : "";
    // Only the stack says where a syntax error is.
    const line = (error as Error)?.stack?.split(`${pathToFileURL(path).href}:`)[1]?.match(/^\d+/);
    const place = line ? `${path}, line ${line[0]}` : path;
    throw new Refusal(`Cannot load ${place}: ${describeError(error)}${hint}`);
  }
}

function loadEnv(path: string): void {
  if (!existsSync(path)) return;
  for (const [name, value] of Object.entries(parseEnv(decodeText(readFileSync(path), path)))) {
    process.env[name] ??= value;
  }
}
