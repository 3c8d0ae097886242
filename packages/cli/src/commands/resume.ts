import { Command } from "commander";
import type { AccountName } from "sendwell/inspect";
import { type GlobalOptions, parseAccount } from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { print, printJson } from "../terminal/output.ts";

export function resumeCommand(): Command {
  return new Command("resume")
    .description("end a pause, yours or one for a refused credential")
    .argument("[channel]", "a channel, or channel/account (default: all)", parseAccount)
    .option("--chat <id>", "only this conversation's own pause")
    .action((account: AccountName | undefined, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { chat?: string }>();
      return inspecting(options, async (inspector) => {
        const resumed = await inspector.resume({ ...account, chat: options.chat });
        if (options.json) printJson({ resumed });
        else print(resumed.length > 0 ? `Resumed ${resumed.join(", ")}.` : "It was not paused.");
      });
    });
}
