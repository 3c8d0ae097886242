import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { qaPlatform } from "@sendwell/qa";
import { createSendwell, sqliteStore } from "sendwell";
import { expect, onTestFinished } from "vitest";

const BIN = join(import.meta.dirname, "../bin/sendwell.js");
const QA = new URL("../../../channels/qa/src/index.ts", import.meta.url);
// Each run would otherwise spend most of its time stripping the same types.
const NODE_COMPILE_CACHE = join(tmpdir(), "sendwell-cli-test-cache");

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** A bot's folder, a platform, and the command run as a process of its own. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const qa = qaPlatform({ guarantee: "none" });
  const path = join(folder, ".sendwell", "state.db");
  const write = (name, content) => writeFileSync(join(folder, name), content);
  write("package.json", '{ "type": "module" }');

  function launch(args, { input = "", cwd = folder } = {}) {
    const command = ["--conditions=sendwell-source", BIN, ...args];
    const child = spawn(process.execPath, command, { cwd, env: { NODE_COMPILE_CACHE } });
    const run = { stdout: "", stderr: "", code: undefined };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        run[name] += text;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = once(child, "close").then(([code]) => Object.assign(run, { code }));
    return { run, ended, interrupt: () => child.kill("SIGINT") && ended };
  }

  return {
    ...{ folder, path, qa, write, launch },
    sendwell: (...args) => launch(args).ended,
    async startBot(options = {}) {
      const store = sqliteStore({ path });
      const bot = createSendwell({ channels: [qa.channel()], store, logger: false, ...options });
      await bot.start();
      onTestFinished(() => bot.stop({ drainMs: 0 }));
      const send = async (text, more = {}) =>
        (await bot.send({ channel: "qa", to: "42", text, ...more })).intentId;
      return { bot, send };
    },
    /** Puts the platform on loopback, and names it in a config. */
    async writeConfig() {
      const served = await qa.serve();
      onTestFinished(() => qa.stop());
      write(".env", `\uFEFFQA='${JSON.stringify(served)}'\r\n`);
      write(
        "sendwell.config.ts",
        `import { qaChannel } from "${QA}";
         const options: object = JSON.parse(process.env.QA);
         export default { channels: [qaChannel(options)] };`,
      );
    },
  };
}
