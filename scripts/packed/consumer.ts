import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, type TestContext } from "vitest";
import { startFakeTelegram } from "../../channels/telegram/test/fixture.ts";
import { ROOT } from "../workspace.ts";

const PATIENCE = { timeout: 60_000, interval: 20 };

// A stranger's shell: nothing in it leads to the checkout's packages or to this test run.
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|VITEST|TELEGRAM_)/.test(name)),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((entry) => !entry.startsWith(join(ROOT, "node_modules")) && !entry.startsWith("."))
    .join(delimiter),
};

type Extras = { input?: string; env?: Record<string, string> };

/** A folder outside the checkout, which lasts for one test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-packed-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function emptyProject(folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** Runs a program to its end, and gives its output. It rejects unless the program succeeds. */
export function run(cwd: string, [program, ...args]: string[], { input, env }: Extras = {}) {
  return new Promise<string>((resolve, reject) => {
    const options = { cwd, env: { ...ENV, ...env } };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end(input);
  });
}

export function npmInstall(project: string, ...args: string[]) {
  return run(project, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args]);
}

/** Kills the template's bot while it owes an answer that the platform will not ask for again. */
export async function expectAnswerAfterKill(
  project: string,
  { expect, onTestFinished }: TestContext,
) {
  const { probe, options, stop } = await startFakeTelegram();
  onTestFinished(stop);
  const env = { ...ENV, TELEGRAM_BOT_TOKEN: options.token, TELEGRAM_API_ROOT: options.apiRoot };
  function startBot() {
    const child = spawn("node", ["src/main.ts"], {
      cwd: project,
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    const exited = once(child, "exit");
    const end = (signal: NodeJS.Signals) => {
      child.kill(signal);
      return exited;
    };
    onTestFinished(async () => void (await end("SIGKILL")));
    return end;
  }

  const chat = await probe.conversation("direct");
  await probe.inject({ kind: "rate_limit", operation: "send", times: 1000 });
  const endFirst = startBot();
  await probe.say(chat, { text: "hello" });
  await expect.poll(() => probe.operations(), PATIENCE).not.toEqual([]);
  await expect.poll(() => probe.unacknowledged(), PATIENCE).toBe(0);
  expect(await endFirst("SIGKILL")).toEqual([null, "SIGKILL"]);
  expect(await probe.messages(chat)).toEqual([]);

  await probe.clearFaults();
  const endSecond = startBot();
  await expect.poll(() => probe.messages(chat), PATIENCE).not.toEqual([]);
  expect(await endSecond("SIGTERM")).toEqual([0, null]);
  expect(await probe.messages(chat)).toMatchObject([{ text: "You said: hello" }]);
}
