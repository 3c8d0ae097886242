import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";

const MAIN = join(import.meta.dirname, "../src/main.ts");
const PATIENCE = { timeout: 20_000, interval: 10 };

async function setUp() {
  const fake = await startFakeTelegram();
  const cwd = await mkdtemp(join(tmpdir(), "sendwell-example-"));
  onTestFinished(() => fake.stop().finally(() => rm(cwd, { recursive: true })));

  function run(token) {
    const env = { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: fake.options.apiRoot };
    const child = spawn(process.execPath, ["--conditions=sendwell-source", MAIN], { cwd, env });
    const exited = once(child, "exit");
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await exited;
    });
    return { child, exited };
  }
  return { fake, run };
}

it("says how to get a token when there is none", async () => {
  const { child, exited } = (await setUp()).run(undefined);
  expect(await text(child.stderr)).toMatch(/Set TELEGRAM_BOT_TOKEN.*BotFather/);
  expect(await exited).toEqual([1, null]);
});

it("streams its answer, finishes it after a kill, and stops when asked", async () => {
  const { fake, run } = await setUp();
  const chat = await fake.probe.conversation("direct");
  const shown = () => fake.platform.ledger.visible(chat.id);
  const killed = run(fake.options.token);
  await fake.probe.say(chat, { text: "word ".repeat(20).trim() });
  await expect.poll(() => shown()[0]?.earlierTexts.length, PATIENCE).toBeGreaterThan(0);
  killed.child.kill("SIGKILL");
  await killed.exited;

  const { child, exited } = run(fake.options.token);
  await expect
    .poll(shown, PATIENCE)
    .toMatchObject([{ text: expect.stringMatching(/^You said:( word){20}\n.*finish\.$/s) }]);
  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
});
