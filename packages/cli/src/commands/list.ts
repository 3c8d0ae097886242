import { Command } from "commander";
import type { PageOptions } from "sendwell/inspect";
import {
  type FilterOptions,
  filterOf,
  type GlobalOptions,
  wholeNumber,
  withFilter,
} from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { print, printJson, styled, warn } from "../terminal/output.ts";
import { heading, printTable } from "../terminal/table.ts";
import { duration, gistOf, STATE_STYLES, whereOf } from "../terminal/wording.ts";

export function listCommand(): Command {
  return withFilter(new Command("list"))
    .description("messages in and out, newest first")
    .option("-n, --limit <count>", "how many", wholeNumber(1, 100_000), 20)
    .option("--cursor <id>", "go on after this message")
    .action((_: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & FilterOptions & PageOptions>();
      return inspecting(options, async (inspector) => {
        const page = await inspector.list(filterOf(options), options);
        if (options.json) return printJson(page);
        if (page.messages.length === 0) return print("No message matches.");
        printTable([
          heading("ID", "AGE", "STATE", "CHAT", "TEXT"),
          ...page.messages.map((message) => [
            message.id,
            duration(Date.now() - message.createdAt),
            styled(STATE_STYLES[message.state], message.state),
            whereOf(message),
            gistOf(message),
          ]),
        ]);
        if (page.next) warn(`There are more. Add: --cursor ${page.next}`);
      });
    });
}
