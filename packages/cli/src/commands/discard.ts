import type { Command } from "commander";
import { mendingCommand } from "../mending.ts";

export function discardCommand(): Command {
  return mendingCommand("discard", {
    description: "give up on held, dead, queued or scheduled messages",
    question: (messages) => `Discard ${messages}?`,
    done: (messages) => `Discarded ${messages}.`,
  });
}
