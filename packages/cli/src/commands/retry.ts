import type { Command } from "commander";
import { mendingCommand } from "../mending.ts";
import { digits } from "../terminal/wording.ts";

export function retryCommand(): Command {
  return mendingCommand("retry", {
    description: "resend held, failed or cancelled messages, and replay dead letters",
    question: (messages) => `Retry ${messages}?`,
    risk: ({ mayDuplicate }) =>
      mayDuplicate > 0
        ? `${digits(mayDuplicate)} may have arrived already, and would then appear twice.`
        : undefined,
    done: (messages) => `Queued ${messages} for the bot.`,
  });
}
