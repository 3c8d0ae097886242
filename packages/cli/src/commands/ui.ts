import { untilAborted } from "@sendwell/core/runtime";
import { Command } from "commander";
import { type GlobalOptions, wholeNumber } from "../arguments.ts";
import { onInterrupt } from "../exit.ts";
import { findStore } from "../project/store.ts";
import { print, printJson, styled, warn } from "../terminal/output.ts";
import { serveUi } from "../ui/server.ts";

export function uiCommand(): Command {
  return new Command("ui")
    .description("serve the operator's page on this machine")
    .option(
      "-p, --port <port>",
      "the port on 127.0.0.1 (default: any free one)",
      wholeNumber(0, 65_535),
    )
    .action(async (_: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { port?: number }>();
      const interrupted = onInterrupt();
      const { url, close } = await serveUi({ store: await findStore(options), port: options.port });
      if (options.json) printJson({ url });
      else print("Open ", styled("cyan", url));
      warn("The link holds the token, and works until you press Ctrl-C.");
      await untilAborted(interrupted);
      await close();
    });
}
