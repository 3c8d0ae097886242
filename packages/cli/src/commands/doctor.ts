import { existsSync, statSync } from "node:fs";
import { redact } from "@sendwell/core/runtime";
import { Command } from "commander";
import type { SendwellOptions, Store } from "sendwell";
import { createInspector, type StoreStatus } from "sendwell/inspect";
import type { GlobalOptions } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { loadConfig } from "../project/config.ts";
import { locateProject } from "../project/locate.ts";
import { findStore, namedStore } from "../project/store.ts";
import { printJson, styled } from "../terminal/output.ts";
import { printTable } from "../terminal/table.ts";
import { accountName, counted, duration } from "../terminal/wording.ts";

const STYLES = { ok: "green", note: "dim", warn: "yellow", fail: "red" } as const;
const SLOW_BACKLOG_MS = 15 * 60_000;

interface Finding {
  level: keyof typeof STYLES;
  subject: string;
  text: string;
}

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("check the config, the store and each channel, without calling any platform")
    .action(async (_: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      const findings: Finding[] = [];
      for await (const finding of examine(options)) findings.push(finding);
      const has = (level: Finding["level"]): boolean => findings.some((one) => one.level === level);
      process.exitCode = has("fail") ? EXIT.failed : has("warn") ? EXIT.needsAttention : EXIT.ok;
      if (options.json) return printJson({ findings });
      const rows = findings.map(({ level, subject, text }) => [
        styled(STYLES[level], level),
        subject,
        text,
      ]);
      printTable(rows, { cut: false });
    });
}

async function* examine(options: GlobalOptions): AsyncGenerator<Finding> {
  const project = locateProject(options.config);
  const named = await namedStore(options);
  let config: SendwellOptions | undefined;
  if (!project.config) {
    yield { level: "note", subject: "config", text: "There is none. Only send and chat need one." };
  } else {
    try {
      const loaded = await loadConfig(project);
      // It checks every option and channel, and touches nothing. Stopped, it does not ask to be started.
      await (await import("sendwell")).createSendwell(loaded).stop();
      config = loaded;
      yield { level: "ok", subject: "config", text: project.config };
      yield* config.channels.map((channel) => describeChannel(channel, loaded));
    } catch (error) {
      yield failure("config", error);
    }
  }
  const store =
    named ?? config?.store ?? (await findStore({ config: project.config }).catch(() => {}));
  if (store) yield* examineStore(store, config);
}

function describeChannel(
  channel: SendwellOptions["channels"][number],
  config: SendwellOptions,
): Finding {
  const { id, accountId = "default", receive } = channel;
  const subject = accountName({ channel: id, accountId });
  if (!config.onMessage)
    return { level: "ok", subject, text: "Only sends: there is no onMessage." };
  if (!receive) return { level: "note", subject, text: "Only sends: it is not set up to receive." };
  const ways = [
    receive.poll && "polling",
    receive.start && "a connection",
    receive.webhook && `a webhook at /${id}/${accountId}`,
  ];
  return { level: "ok", subject, text: `Receives by ${ways.filter(Boolean).join(" and ")}.` };
}

async function* examineStore(
  store: Store,
  config: SendwellOptions | undefined,
): AsyncGenerator<Finding> {
  const inspector = createInspector({ store });
  try {
    const status = await inspector.status();
    const isShared = existsSync(status.store) && (statSync(status.store).mode & 0o077) !== 0;
    yield isShared && process.platform !== "win32"
      ? {
          level: "warn",
          subject: "store",
          text: `Others can open it. Run: chmod 600 ${status.store}`,
        }
      : { level: "ok", subject: "store", text: status.store };
    yield* examineAccounts(status, config);
  } catch (error) {
    const isNew = (error as { code?: string }).code === "not_found";
    yield { ...failure("store", error), ...(isNew && { level: "note" }) };
  } finally {
    await inspector.close();
  }
}

function* examineAccounts(
  status: StoreStatus,
  config: SendwellOptions | undefined,
): Generator<Finding> {
  const configured = config?.channels.map(({ id, accountId }) =>
    accountName({ channel: id, accountId }),
  );
  for (const account of status.accounts) {
    const subject = accountName(account);
    const { held, queued } = account.outbound;
    const { dead } = account.inbound;
    const waitedMs = status.at - (queued?.oldestAt ?? status.at);
    const warnings = [
      ...account.problems,
      held && `Holds ${counted(held.count, "message")}. See: sendwell list --state held`,
      dead && `Has ${counted(dead.count, "dead letter")}. See: sendwell list --state dead`,
      waitedMs > SLOW_BACKLOG_MS &&
        `A queued message is ${duration(waitedMs)} old. See: sendwell list --state queued`,
      queued &&
        configured?.includes(subject) === false &&
        "Has queued messages, and is not in the config",
    ].filter((text) => typeof text === "string");
    yield* warnings.map((text): Finding => ({ level: "warn", subject, text }));
    if (warnings.length === 0 && account.running) yield { level: "ok", subject, text: "Running." };
  }
}

function failure(subject: string, error: unknown): Finding {
  return { level: "fail", subject, text: redact((error as Error).message, []) };
}
