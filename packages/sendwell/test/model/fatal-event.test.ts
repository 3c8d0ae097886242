import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { qaFixture } from "@sendwell/qa";
import { skippingClock } from "@sendwell/testing";
import { createSendwell, sqliteStore } from "sendwell";
import { expect, onTestFinished, test, vi } from "vitest";

const BOT = join(import.meta.dirname, "fatal-bot.ts");

test("an event that kills the process is set aside, and no other", {
  timeout: 90_000,
}, async () => {
  const fixture = qaFixture();
  const { probe, options, stop } = await fixture.start({ clock: skippingClock() });
  const folder = await mkdtemp(join(tmpdir(), "sendwell-"));
  const path = join(folder, "state.db");
  const chats = await Promise.all([1, 2, 3].map(() => probe.conversation("direct")));
  await probe.say(chats[0], { text: "one" });
  await probe.say(chats[1], { text: "fatal" });
  await probe.say(chats[1], { text: "two" });
  await probe.say(chats[2], { text: "three" });

  let deaths = 0;
  let child;
  const restart = () => {
    deaths++;
    start();
  };
  function start() {
    const args = ["--conditions=sendwell-source", BOT, path, JSON.stringify(options)];
    child = spawn(process.execPath, args, { stdio: "ignore" }).once("exit", restart);
  }
  start();
  onTestFinished(async () => {
    child.off("exit", restart).kill("SIGKILL");
    await Promise.all([once(child, "exit"), stop()]);
    await rm(folder, { recursive: true });
  });

  const texts = async (chat) => (await probe.messages(chat)).map(({ text }) => text);
  await vi.waitFor(
    async () =>
      expect(await Promise.all(chats.map(texts))).toEqual([
        ["Answer to one"],
        [expect.not.stringContaining("Answer"), "Answer to two"],
        ["Answer to three"],
      ]),
    { timeout: 80_000 },
  );
  expect(deaths).toBe(4);

  const channels = [fixture.createAdapter(options)];
  const onlooker = createSendwell({ channels, store: sqliteStore({ path }), logger: false });
  await onlooker.start();
  onTestFinished(() => onlooker.stop({ drainMs: 0 }));
  expect(await onlooker.deadLetters()).toMatchObject([{ message: { body: { text: "fatal" } } }]);
});
