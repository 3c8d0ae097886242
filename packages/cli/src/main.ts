import { readFileSync } from "node:fs";
import { describeError, redact } from "@sendwell/core/runtime";
import { Command, CommanderError } from "commander";
import { chatCommand } from "./commands/chat.ts";
import { createCommand } from "./commands/create.ts";
import { discardCommand } from "./commands/discard.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { eraseCommand } from "./commands/erase.ts";
import { listCommand } from "./commands/list.ts";
import { pauseCommand } from "./commands/pause.ts";
import { pruneCommand } from "./commands/prune.ts";
import { resolveCommand } from "./commands/resolve.ts";
import { resumeCommand } from "./commands/resume.ts";
import { retryCommand } from "./commands/retry.ts";
import { sendCommand } from "./commands/send.ts";
import { showCommand } from "./commands/show.ts";
import { statusCommand } from "./commands/status.ts";
import { tailCommand } from "./commands/tail.ts";
import { uiCommand } from "./commands/ui.ts";
import { EXIT, Refusal } from "./exit.ts";
import { packageFile } from "./package-file.ts";
import { printJson, warn } from "./terminal/output.ts";

const COMMANDS: Record<string, (() => Command)[]> = {
  "Look:": [statusCommand, listCommand, showCommand, tailCommand, uiCommand, doctorCommand],
  "Mend:": [retryCommand, resolveCommand, discardCommand, pauseCommand, resumeCommand],
  "Tidy:": [pruneCommand, eraseCommand],
  "Talk:": [sendCommand, chatCommand],
  "Start:": [createCommand],
};

/** Runs the `sendwell` command with this process's arguments, and ends the process. */
export async function main(): Promise<never> {
  // The reader has gone, as `head` does.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    process.exit(error.code === "EPIPE" ? EXIT.ok : EXIT.failed);
  });
  const program = createProgram();
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error, program.opts().json === true);
  }
  // A config may have opened sockets of its own, so the process is not left to end by itself.
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.write("", resolve));
  }
  process.exit();
}

function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("sendwell")
    .description("See and mend every message of a Sendwell bot, while it runs or not.")
    .version(version)
    .option("--store <path or URL>", "a SQLite file or a postgres:// URL (env: SENDWELL_STORE)")
    .option("--schema <name>", "the PostgreSQL schema, if it is not sendwell")
    .option("--config <file>", "the config (default: the nearest sendwell.config.ts)")
    .option("--json", "print JSON, for scripts")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const create of commands) program.addCommand(create().copyInheritedSettings(program));
  }
  return program.helpCommand(false);
}

function report(error: unknown, json: boolean): number {
  // Commander has printed its own.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.refused;
  // By name, because the config may have loaded another copy of the SDK.
  const isRefusal = error instanceof Refusal || (error as Error)?.name === "SendwellError";
  const { code = isRefusal ? "refused" : "failed" } = (error ?? {}) as { code?: string };
  const message = redact(isRefusal ? (error as Error).message : describeError(error), []);
  if (json) printJson({ error: { code, message } });
  warn(`sendwell: ${message}`);
  return isRefusal ? EXIT.refused : EXIT.failed;
}
