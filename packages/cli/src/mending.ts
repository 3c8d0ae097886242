import { Command } from "commander";
import type { MendAction, MendPlan } from "sendwell/inspect";
import { type FilterOptions, filterOf, type GlobalOptions, withFilter } from "./arguments.ts";
import { EXIT, Refusal } from "./exit.ts";
import { inspecting } from "./project/store.ts";
import { confirm, withProgress } from "./terminal/asking.ts";
import { print, printJson, warn } from "./terminal/output.ts";
import { counted, digits } from "./terminal/wording.ts";

const SKIPS_SHOWN = 10;

/** How one mending command speaks. */
interface Wording {
  description: string;
  question(messages: string): string;
  /** Why it needs confirming even for one message, if it does. */
  risk?(plan: MendPlan): string | undefined;
  done(messages: string): string;
}

type Options = GlobalOptions & FilterOptions & { yes?: boolean; dryRun?: boolean };

/** A command that acts on messages, by id or by filter. */
export function mendingCommand(action: MendAction, wording: Wording): Command {
  return withFilter(new Command(action))
    .description(wording.description)
    .argument("[ids...]", "message ids or idempotency keys")
    .option("-n, --dry-run", "only say how many it would change")
    .option("-y, --yes", "do not ask")
    .action((ids: string[], _: unknown, command: Command) =>
      run(action, wording, ids, command.optsWithGlobals()),
    );
}

function run(action: MendAction, wording: Wording, ids: string[], options: Options): Promise<void> {
  const filter = filterOf(options);
  const hasFilter = Object.values(filter).some((value) => value !== undefined);
  if (ids.length > 0 ? hasFilter : !filter.state) {
    throw new Refusal(`Give either ids or a filter with --state, as in: ${action} --state held`);
  }
  let plan: MendPlan = { count: 0, mayDuplicate: 0 };
  const ask = (found: MendPlan): boolean | Promise<boolean> => {
    plan = found;
    const risk = wording.risk?.(plan);
    if (options.dryRun || (ids.length === 1 && !risk)) return !options.dryRun;
    const question = wording.question(counted(plan.count, "message"));
    return confirm(risk ? `${question} ${risk}` : question, options);
  };
  return inspecting(options, async (inspector) => {
    const report = await withProgress((progress) =>
      inspector[action](ids.length > 0 ? ids : filter, { ...progress, confirm: ask }),
    );
    const { skipped } = report;
    if (skipped.length > 0) process.exitCode ??= EXIT.failed;
    if (options.json) return printJson(options.dryRun ? { ...report, plan } : report);
    for (const { id, reason } of skipped.slice(0, SKIPS_SHOWN)) warn(`Skipped ${id}: ${reason}`);
    if (skipped.length > SKIPS_SHOWN) warn(`Skipped ${digits(skipped.length - SKIPS_SHOWN)} more.`);
    if (!options.dryRun) return print(wording.done(counted(report.changed, "message")));
    print(
      `It would change ${counted(plan.count, "message")}. ${wording.risk?.(plan) ?? ""}`.trim(),
    );
  });
}
