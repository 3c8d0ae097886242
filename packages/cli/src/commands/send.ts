import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { MAX_TEXT_BYTES, readCapped } from "@sendwell/core/runtime";
import { Command } from "commander";
import type { SendResult } from "sendwell";
import type { AccountName } from "sendwell/inspect";
import { type GlobalOptions, parseAccount, parseDuration } from "../arguments.ts";
import { EXIT, onInterrupt, Refusal } from "../exit.ts";
import { loadConfig } from "../project/config.ts";
import { locateProject } from "../project/locate.ts";
import { namedStore } from "../project/store.ts";
import { oneLine, print, printJson } from "../terminal/output.ts";
import { decodeText } from "../text-file.ts";

const EXITS: Record<SendResult["status"], number> = {
  sent: EXIT.ok,
  suppressed: EXIT.ok,
  queued: EXIT.stillQueued,
  unknown: EXIT.needsAttention,
  partial_failed: EXIT.failed,
  failed: EXIT.failed,
};

interface Options extends GlobalOptions {
  file?: string;
  attach?: string[];
  thread?: string;
  replyTo?: string;
  key?: string;
  plain?: boolean;
  silent?: boolean;
  wait?: number;
}

export function sendCommand(): Command {
  // Resolved at once, because loading the config changes the working folder.
  const addFile = (path: string, earlier: string[] = []): string[] => [...earlier, resolve(path)];
  return new Command("send")
    .description("send a message durably, through the running bot or without one")
    .argument("<channel>", "a channel, or channel/account", parseAccount)
    .argument("<chat>", "the conversation's id")
    .argument("[text]", "Markdown (default: standard input)")
    .option("-f, --file <path>", "take the text from a file, or from standard input with -")
    .option("-a, --attach <path>", "a file to send with it; can be repeated", addFile)
    .option("--thread <id>", "the thread to send it in")
    .option("--reply-to <id>", "the platform message that it answers")
    .option("--key <key>", "an idempotency key, which makes the command safe to run again")
    .option("--plain", "do not read the text as Markdown")
    .option("--silent", "without a notification")
    .option("--wait <duration>", "how long to wait for the outcome (default: 30s)", parseDuration)
    .action((account: AccountName, chat: string, text: string | undefined, _, command: Command) =>
      send(account, chat, text, command.optsWithGlobals()),
    );
}

async function send(
  account: AccountName,
  to: string,
  argument: string | undefined,
  options: Options,
): Promise<void> {
  const text = await readText(argument, options);
  const media = options.attach?.map((path) => ({ path }));
  if (text.trim() === "" && !media) throw new Refusal("The text is empty, so nothing was sent.");
  const store = await namedStore(options);
  const config = await loadConfig(locateProject(options.config));
  const { createSendwell } = await import("sendwell");
  const bot = createSendwell({
    ...config,
    store: store ?? config.store,
    // Without a handler it takes nothing from the platform, and a logger might write to the output.
    onMessage: undefined,
    logger: undefined,
  });
  const signal = onInterrupt();
  await bot.start();
  try {
    const { thread: threadId, replyTo, key: idempotencyKey, silent, wait: waitMs } = options;
    const format = options.plain ? "plain" : undefined;
    const how = { threadId, replyTo, idempotencyKey, silent, waitMs, format, signal } as const;
    const result = await bot.send({ ...account, to, text, media, ...how });
    process.exitCode = EXITS[result.status];
    if (options.json) printJson(withoutEditTokens(result));
    else print(oneLine(describe(result)));
  } finally {
    await bot.stop();
  }
}

async function readText(argument: string | undefined, { file, attach }: Options): Promise<string> {
  if (argument !== undefined && file !== undefined) {
    throw new Refusal("Give the text as an argument or with --file, not both.");
  }
  if (argument !== undefined && argument !== "-") return argument;
  const isNamed = file !== undefined || argument === "-";
  if (!isNamed && attach) return "";
  if (!isNamed && process.stdin.isTTY) {
    throw new Refusal("Give the text as an argument, with --file, or on standard input.");
  }
  const path = file === "-" ? undefined : file;
  const name = path ?? "Standard input";
  try {
    const stream = path === undefined ? process.stdin : createReadStream(path);
    return decodeText(await readCapped(stream, MAX_TEXT_BYTES, name), name).trimEnd();
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new Refusal(`Cannot read ${name}: ${message}`) : error;
  }
}

// They are the adapter's own, and this output ends up in logs.
function withoutEditTokens(result: SendResult): SendResult {
  if (!("receipt" in result)) return result;
  const parts = result.receipt.parts.map((part) => ({ ...part, editToken: undefined }));
  return { ...result, receipt: { ...result.receipt, parts } };
}

function describe(result: SendResult): string {
  const next = `See: sendwell show ${result.intentId}`;
  switch (result.status) {
    case "sent":
      return `Sent ${result.intentId}.`;
    case "suppressed":
      return `Nothing was sent (${result.reason}).`;
    case "queued":
      return `Stored, and not sent yet${result.failure ? ` (${result.failure.message})` : ""}. ${next}`;
    case "unknown":
      return `It may have arrived, and is held (${result.failure.message}). ${next}`;
    case "partial_failed":
      return `Only a part was sent (${result.failure.message}). ${next}`;
    case "failed":
      return `It was not sent (${result.failure.message}). ${next}`;
  }
}
