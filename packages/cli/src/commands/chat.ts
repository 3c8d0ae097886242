import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Command } from "commander";
import type { MessageHandler, SendwellOptions } from "sendwell";
import type { GlobalOptions } from "../arguments.ts";
import { EXIT, Refusal } from "../exit.ts";
import { loadConfig, loadModule } from "../project/config.ts";
import { locateProject } from "../project/locate.ts";
import { warn } from "../terminal/output.ts";

const NAME_THE_HANDLER =
  "To talk without any channel, name the handler's file: sendwell chat handler.ts";

export function chatCommand(): Command {
  return new Command("chat")
    .description("talk to your handler in the terminal, with no account and no store")
    .argument("[file]", "a module that exports the handler, by default or as onMessage")
    .action(async (file: string | undefined, _: unknown, command: Command) => {
      await chat(await loadHandler(file, command.optsWithGlobals()));
    });
}

async function loadHandler(
  file: string | undefined,
  options: GlobalOptions,
): Promise<Partial<SendwellOptions>> {
  const project = locateProject(options.config);
  if (file === undefined) {
    const config = await loadConfig(project).catch((error: Error) => {
      throw new Refusal(`${error.message}\n${NAME_THE_HANDLER}`);
    });
    if (config.onMessage) return config;
    throw new Refusal(`${project.config} has no onMessage.\n${NAME_THE_HANDLER}`);
  }
  const path = resolve(file);
  if (!existsSync(path)) throw new Refusal(`There is no file ${path}.`);
  const onMessage = await loadModule(project, path, (exported) => {
    const functions = Object.values(exported).filter((value) => typeof value === "function");
    return exported.onMessage ?? exported.default ?? (functions.length === 1 && functions[0]);
  });
  if (typeof onMessage === "function") return { onMessage: onMessage as MessageHandler };
  throw new Refusal(`${path} must export the handler, by default or as onMessage.`);
}

async function chat(config: Partial<SendwellOptions>): Promise<void> {
  const { createSendwell, sqliteStore } = await import("sendwell");
  const { channel, say } = (await import("../terminal/channel.ts")).terminalChannel();
  const bot = createSendwell({
    ...config,
    channels: [channel],
    store: sqliteStore({ path: ":memory:" }),
    logger: false,
    // These are about the real platforms.
    ...{ allowFrom: undefined, ackPolicy: undefined, mergeWithinMs: undefined },
  });
  let turn = Promise.withResolvers<unknown>();
  for (const name of ["turn.completed", "turn.dead", "receive.dropped"] as const) {
    bot.on(name, () => turn.resolve(name));
  }
  bot.on("turn.failed", ({ attempt, reason }) => warn(`Attempt ${attempt} failed: ${reason}`));
  bot.on("receive.dropped", ({ reason }) => warn(`It started no turn: ${reason}`));
  bot.on("error", ({ reason }) => warn(reason));
  await bot.start();

  const { stdin: input, stdout } = process;
  const lines = createInterface({
    input,
    output: input.isTTY ? stdout : undefined,
    prompt: "you › ",
  });
  let isOpen = true;
  lines.on("close", () => {
    isOpen = false;
  });
  lines.on("SIGINT", () => process.exit(EXIT.interrupted));
  if (input.isTTY) warn("Talking to your handler. Ctrl-D ends it.");
  lines.prompt();
  for await (const line of lines) {
    if (line.trim() !== "") {
      turn = Promise.withResolvers();
      await say(line.trim());
      if ((await turn.promise) === "turn.dead") process.exitCode = EXIT.failed;
      await bot.drain();
    }
    if (isOpen) lines.prompt();
  }
  await bot.stop();
}
