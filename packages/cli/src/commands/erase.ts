import { Command } from "commander";
import type { AccountName } from "sendwell/inspect";
import { type GlobalOptions, parseAccount } from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { confirm, withProgress } from "../terminal/asking.ts";
import { print, printJson } from "../terminal/output.ts";
import { counted } from "../terminal/wording.ts";

export function eraseCommand(): Command {
  return new Command("erase")
    .description("delete one conversation's messages, files and state from the store")
    .argument("<channel>", "a channel, or channel/account", parseAccount)
    .argument("<chat>", "the conversation's id")
    .option("-y, --yes", "do not ask")
    .action((account: AccountName, chat: string, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { yes?: boolean }>();
      const ask = ({ count }: { count: number }): Promise<boolean> =>
        confirm(`Erase chat ${chat} and its ${counted(count, "message")}, for good?`, options);
      return inspecting(options, async (inspector) => {
        const erased = await withProgress((progress) =>
          inspector.erase({ ...account, chat }, { ...progress, confirm: ask }),
        );
        if (options.json) printJson({ erased });
        else print(`Erased ${counted(erased, "message")}.`);
      });
    });
}
