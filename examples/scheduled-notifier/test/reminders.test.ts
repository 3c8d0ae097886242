import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { qaPlatform } from "@sendwell/qa";
import { manualClock } from "@sendwell/testing";
import { createSendwell, sqliteStore } from "sendwell";
import { expect, it, onTestFinished } from "vitest";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";
import { scheduleReminders } from "../src/reminders.ts";

const MINUTE = 60_000;

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), "sendwell-example-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

it("reminds once and on time across restarts, and never after the start", async () => {
  const clock = manualClock();
  const qa = qaPlatform({ clock });
  const path = join(await scratch(), "state.db");
  const meetings = [
    { title: "Stand-up", startsAt: new Date(clock.now() + 30 * MINUTE) },
    { title: "Review", startsAt: new Date(clock.now() + 60 * MINUTE) },
  ];
  async function runFor(durationMs) {
    const store = sqliteStore({ path });
    const bot = createSendwell({ channels: [qa.channel()], store, clock, logger: false });
    await bot.start();
    await scheduleReminders(bot, { channel: "qa", to: "42" }, meetings);
    await clock.advance(durationMs);
    await clock.until(bot.stop({ drainMs: 0 }));
  }

  await runFor(19 * MINUTE);
  expect(qa.texts("42")).toEqual([]);
  await runFor(2 * MINUTE);
  expect(qa.texts("42")).toEqual(["Starting soon: Stand-up"]);
  await clock.advance(45 * MINUTE);
  await runFor(MINUTE);
  expect(qa.texts("42")).toEqual(["Starting soon: Stand-up"]);
});

it("runs as a program, which ends once the reminder is sent", async () => {
  const fake = await startFakeTelegram();
  onTestFinished(fake.stop);
  const chat = await fake.probe.conversation("direct");
  const main = join(import.meta.dirname, "../src/main.ts");
  const time = new Date(Date.now() + 10 * MINUTE + 1500).toISOString();
  const env = { TELEGRAM_BOT_TOKEN: fake.options.token, TELEGRAM_API_ROOT: fake.options.apiRoot };
  const args = ["--conditions=sendwell-source", main, chat.to, time, "Stand-up"];
  const running = promisify(execFile)(process.execPath, args, { env, cwd: await scratch() });
  onTestFinished(() => void running.child.kill("SIGKILL"));

  expect((await running).stdout).toContain("Scheduled");
  expect(await fake.probe.messages(chat)).toMatchObject([{ text: "Starting soon: Stand-up" }]);
});
