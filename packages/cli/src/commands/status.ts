import { Command } from "commander";
import type { AccountStatus, MessageState, StatusOptions, StoreStatus } from "sendwell/inspect";
import { type GlobalOptions, parseDuration } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { inspecting } from "../project/store.ts";
import { oneLine, type Piece, print, printJson, styled } from "../terminal/output.ts";
import { heading, printTable } from "../terminal/table.ts";
import { accountName, digits, duration, STATE_STYLES } from "../terminal/wording.ts";

const COLUMNS = {
  outbound: ["queued", "scheduled", "held", "failed", "cancelled", "sent"],
  inbound: ["queued", "dead", "dropped", "done"],
} as const;

export function statusCommand(): Command {
  return new Command("status")
    .description("each account's health and counts; exits with 3 if something needs attention")
    .option(
      "--max-silence <duration>",
      "count hearing nothing for this long as a problem",
      parseDuration,
    )
    .action((_: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { maxSilence?: number }>();
      const how: StatusOptions = { maxSilenceMs: options.maxSilence };
      return inspecting(options, async (inspector) => {
        const status = await inspector.status(how);
        if (status.needsAttention) process.exitCode = EXIT.needsAttention;
        if (options.json) printJson(status);
        else printStatus(status);
      });
    });
}

function printStatus({ store, accounts, at }: StoreStatus): void {
  print(styled("dim", `Store: ${store}`), "\n");
  if (accounts.length === 0) {
    print("It has no messages, and no bot is running.");
    return;
  }
  for (const account of accounts) print(...healthLine(account, at));
  for (const direction of ["outbound", "inbound"] as const) {
    const active = accounts.filter((account) => Object.keys(account[direction]).length > 0);
    if (active.length === 0) continue;
    const cell = (account: AccountStatus, state: MessageState): Piece => {
      const { count, oldestAt } = account[direction][state] ?? {};
      if (!count) return styled("dim", "-");
      const age = oldestAt ? ` (${duration(at - oldestAt)})` : "";
      return styled(STATE_STYLES[state], digits(count) + age);
    };
    print();
    printTable([
      heading(...[direction, ...COLUMNS[direction]].map((name) => name.toUpperCase())),
      ...active.map((one) => [
        accountName(one),
        ...COLUMNS[direction].map((state) => cell(one, state)),
      ]),
    ]);
  }
  const waiting = accounts.some(({ outbound, inbound }) => outbound.held || inbound.dead);
  print(styled("dim", "\nIn brackets: the age of the oldest."));
  if (waiting) print("Some messages wait for a decision: sendwell list --state held,dead");
  const hasFailed = accounts.some(({ outbound }) => outbound.failed);
  if (hasFailed) print("Some messages could not be sent: sendwell list --state failed");
}

function healthLine(account: AccountStatus, now: number): Piece[] {
  const { problems, running, lastReceivedAt, rateLimitedUntil } = account;
  const name = styled("bold", `${accountName(account)}: `);
  if (problems.length > 0) return [name, styled("red", oneLine(problems.join(". ")))];
  const notes = [
    lastReceivedAt && `, last heard ${duration(now - lastReceivedAt)} ago`,
    rateLimitedUntil && `, rate limited for ${duration(rateLimitedUntil - now)}`,
  ];
  return [
    name,
    running ? styled("green", "healthy") : "not running",
    notes.filter(Boolean).join(""),
  ];
}
