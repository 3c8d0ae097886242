import { Command } from "commander";
import type { AccountName } from "sendwell/inspect";
import { type GlobalOptions, parseAccount } from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { confirm } from "../terminal/asking.ts";
import { print, printJson } from "../terminal/output.ts";

type Options = GlobalOptions & { chat?: string; reason?: string; yes?: boolean };

export function pauseCommand(): Command {
  return new Command("pause")
    .description("stop sending; messages wait, and the bot still receives")
    .argument("[channel]", "a channel, or channel/account (default: all)", parseAccount)
    .option("--chat <id>", "only this conversation")
    .option("--reason <text>", "a note that status and the log show")
    .option("-y, --yes", "do not ask before pausing every channel")
    .action((account: AccountName | undefined, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<Options>();
      const { chat } = options;
      return inspecting(options, async (inspector) => {
        if (!account && chat === undefined) await confirm("Pause every channel?", options);
        const paused = await inspector.pause({ ...account, chat }, options);
        if (options.json) return printJson({ paused });
        if (paused.length === 0) return print("This store knows no channel yet.");
        const what = `${chat === undefined ? "" : `chat ${chat} of `}${paused.join(", ")}`;
        print(`Paused ${what}. Messages wait until you resume, or until they expire.`);
      });
    });
}
