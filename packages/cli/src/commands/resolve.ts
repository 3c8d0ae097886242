import type { Command } from "commander";
import { mendingCommand } from "../mending.ts";

export function resolveCommand(): Command {
  return mendingCommand("resolve", {
    description: "mark held messages as sent, once you have seen that they arrived",
    question: (messages) => `Mark ${messages} as sent?`,
    done: (messages) => `Marked ${messages} as sent.`,
  });
}
