import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";

const MAIN = join(import.meta.dirname, "../src/main.ts");

it("answers a webhook, refuses one without the secret, and stops when asked", async () => {
  const fake = await startFakeTelegram({ webhook: true });
  const cwd = await mkdtemp(join(tmpdir(), "sendwell-example-"));
  const { token, apiRoot, webhook } = fake.options;
  const env = {
    TELEGRAM_BOT_TOKEN: token,
    TELEGRAM_API_ROOT: apiRoot,
    TELEGRAM_WEBHOOK_SECRET: webhook.secret,
    PORT: "0",
  };
  const child = spawn(process.execPath, ["--conditions=sendwell-source", MAIN], { cwd, env });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await Promise.all([exited, fake.stop()]);
    await rm(cwd, { recursive: true });
  });
  const [origin] = /http\S+/.exec(await once(child.stdout, "data"));
  const url = `${origin}/webhooks/telegram/default`;

  const chat = await fake.probe.conversation("direct");
  fake.probe.webhook.deliverTo({ url });
  await fake.probe.say(chat, { text: "hello" });
  await expect
    .poll(() => fake.probe.messages(chat), { timeout: 20_000 })
    .toMatchObject([{ text: "You said: hello" }]);
  expect((await fetch(url, { method: "POST", body: "{}" })).status).toBe(401);
  expect(await (await fetch(`${origin}/health`)).json()).toEqual({ healthy: true });

  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
});
