import { Command } from "commander";
import type { MendAction, MessageDetail } from "sendwell/inspect";
import type { GlobalOptions } from "../arguments.ts";
import { inspecting } from "../project/store.ts";
import { print, printJson, styled } from "../terminal/output.ts";
import { printTable } from "../terminal/table.ts";
import { gistOf, STATE_STYLES, timestamp, whereOf } from "../terminal/wording.ts";

const SECTION = { cut: false, indent: "  " };

export function showCommand(): Command {
  return new Command("show")
    .description("one message, with everything that happened to it")
    .argument("<id>", "a message id or an idempotency key")
    .action((id: string, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      return inspecting(options, async (inspector) => {
        const message = await inspector.show(id);
        if (options.json) printJson(message);
        else printDetail(message);
      });
    });
}

function printDetail(message: MessageDetail): void {
  const { id, state, timeline, related, actions, metadata } = message;
  const facts = {
    Chat: whereOf(message),
    Thread: message.threadId,
    From: message.sender,
    Reason: message.reason,
    Attempts: String(message.attempts),
    Key: message.idempotencyKey,
    Metadata: metadata && JSON.stringify(metadata),
  };
  print(styled("bold", `${id} `), styled(STATE_STYLES[state], state));
  printTable(
    Object.entries(facts).flatMap(([name, value]) => (value ? [[styled("dim", name), value]] : [])),
    SECTION,
  );
  if (message.text) print();
  for (const line of message.text ? message.text.split(/\r?\n/) : [])
    print(styled("dim", "  │ "), line);

  print(styled("bold", "\nTimeline"));
  printTable(
    timeline.map((step) => [
      styled("dim", timestamp(step.at)),
      styled(step.id === id ? undefined : "dim", step.what.replace("_", " ")),
      step.detail ?? "",
    ]),
    SECTION,
  );
  if (related.length > 0) print(styled("bold", "\nIn the same turn"));
  printTable(
    related.map((other) => [other.id, other.state, gistOf(other)]),
    { indent: "  " },
  );
  if (actions.length > 0) print(styled("bold", "\nWhat you can do"));
  printTable(
    actions.map((action) => [`sendwell ${action} ${id}`, adviceOn(action, message)]),
    SECTION,
  );
}

function adviceOn(action: MendAction, { direction, mayDuplicate }: MessageDetail): string {
  if (action === "resolve") return "if it did arrive";
  if (action === "discard") return "to give up on it";
  if (direction === "inbound") return "to run the handler again";
  return mayDuplicate ? "if it did not arrive" : "to send what is missing";
}
