import { Command, Option } from "commander";
import { type GlobalOptions, parseDuration } from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { confirm, withProgress } from "../terminal/asking.ts";
import { print, printJson } from "../terminal/output.ts";
import { counted, timestamp } from "../terminal/wording.ts";

export function pruneCommand(): Command {
  const olderThan = new Option("--older-than <duration>", "how long ago they finished")
    .argParser(parseDuration)
    .default(parseDuration("7d"), "7d");
  return new Command("prune")
    .description("delete finished messages; held, dead and waiting ones stay")
    .addOption(olderThan)
    .option("-y, --yes", "do not ask")
    .action((_: unknown, command: Command) => {
      const options = command.optsWithGlobals<
        GlobalOptions & { olderThan: number; yes?: boolean }
      >();
      const olderThanMs = options.olderThan;
      const before = timestamp(Math.max(0, Date.now() - olderThanMs)).slice(0, 19);
      return inspecting(options, async (inspector) => {
        await confirm(
          `Delete every message that finished before ${before}? A repeat of its idempotency key or event would count as new.`,
          options,
        );
        const deleted = await withProgress((progress) =>
          inspector.prune({ ...progress, olderThanMs }),
        );
        if (options.json) printJson({ deleted });
        else print(`Deleted ${counted(deleted, "record")}.`);
      });
    });
}
