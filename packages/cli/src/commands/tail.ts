import { Command } from "commander";
import { type FilterOptions, filterOf, type GlobalOptions, withFilter } from "../arguments.ts";
import { onInterrupt } from "../exit.ts";
import { inspecting } from "../project/store.ts";
import { printJson, styled, warn } from "../terminal/output.ts";
import { printTable } from "../terminal/table.ts";
import { gistOf, STATE_STYLES, timestamp, whereOf } from "../terminal/wording.ts";

export function tailCommand(): Command {
  return withFilter(new Command("tail"), { times: false })
    .description("follow messages as they come, go and change")
    .action((_: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & FilterOptions>();
      return inspecting(options, async (inspector) => {
        const how = { signal: onInterrupt(), onReady: () => warn("Watching. Ctrl-C stops.") };
        for await (const message of inspector.watch(filterOf(options), how)) {
          const { id, state } = message;
          const time = styled("dim", timestamp(Date.now()).slice(11, 19));
          const row = [
            time,
            id,
            styled(STATE_STYLES[state], state),
            whereOf(message),
            gistOf(message),
          ];
          if (options.json) printJson(message);
          else printTable([row]);
        }
      });
    });
}
