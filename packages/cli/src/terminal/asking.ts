import { createInterface } from "node:readline/promises";
import { printable } from "@sendwell/core/runtime";
import type { ProgressOptions } from "sendwell/inspect";
import { EXIT, onInterrupt, Refusal } from "../exit.ts";
import { digits } from "./wording.ts";

const REDRAW_MS = 100;
const LOG_EVERY_MS = 2000;

/** Returns only if the person agrees, here or with `--yes`. */
export async function confirm(question: string, options: { yes?: boolean }): Promise<true> {
  if (options.yes) return true;
  if (!process.stdin.isTTY) throw new Refusal(`${question} Add --yes to confirm.`);
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await lines.question(`${printable(question)} [y/N] `).catch(() => "");
  lines.close();
  if (/^y(es)?$/i.test(answer.trim())) return true;
  throw new Refusal("Nothing was changed.");
}

/** Shows how long work is going, on standard error, and lets Ctrl-C stop it between batches. */
export async function withProgress<Value>(
  work: (options: ProgressOptions) => Promise<Value>,
): Promise<Value> {
  const { stderr } = process;
  const signal = onInterrupt();
  let shownAt = performance.now();
  const onProgress = (done: number, total?: number): void => {
    if (performance.now() - shownAt < (stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS)) return;
    shownAt = performance.now();
    const line = `${digits(done)}${total === undefined ? "" : ` of ${digits(total)}`} done`;
    stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
  };
  try {
    return await work({ onProgress, signal });
  } finally {
    if (stderr.isTTY) stderr.write("\r\u001b[K");
    if (signal.aborted) process.exitCode = EXIT.interrupted;
  }
}
