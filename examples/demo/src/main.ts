import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";
import { Audience, type Tally } from "./audience.ts";
import { BackOffice } from "./back-office.ts";
import { BotProcess } from "./bot-process.ts";
import { readOptions } from "./options.ts";
import { Screen } from "./screen.ts";

const FRAME_MS = 50;
const ASK_EVERY_MS = 300;
// An answer that has not come after this long without progress counts as lost.
const PATIENCE_MS = 30_000;

const { questions, kills, ui } = readOptions();
const telegram = await startFakeTelegram();
const { token, apiRoot } = telegram.options;
const setting = { folder: await mkdtemp(join(tmpdir(), "sendwell-demo-")), token, apiRoot };
const audience = await Audience.gather(telegram);
const screen = new Screen();
const interrupted = new AbortController();
let bot = new BotProcess(setting);
let nextQuestionAt = 0;

/** Keeps the questions coming until the chats show the goal. Returns whether they did. */
async function watchUntil(goal: (tally: Tally) => boolean): Promise<boolean> {
  let [answered, giveUpAt] = [-1, 0];
  while (!interrupted.signal.aborted) {
    if (bot.hasEnded) throw new Error("The bot ended by itself.");
    const tally = audience.count();
    screen.show(tally);
    if (goal(tally)) return true;
    if (tally.answered > answered)
      [answered, giveUpAt] = [tally.answered, Date.now() + PATIENCE_MS];
    if (Date.now() > giveUpAt) break;
    if (tally.asked < questions && Date.now() >= nextQuestionAt) {
      nextQuestionAt = Date.now() + ASK_EVERY_MS;
      await audience.ask();
    }
    await sleep(FRAME_MS);
  }
  return false;
}

async function play(): Promise<void> {
  for (let kill = 1; kill <= kills; kill++) {
    const due = Math.max((questions * kill) / (kills + 2), audience.count().answered + 1);
    const isMidAnswer = (tally: Tally): boolean => tally.answered >= due && tally.unfinished > 0;
    await watchUntil((tally) => isMidAnswer(tally) || tally.answered === questions);
    if (!isMidAnswer(audience.count())) break;
    await bot.kill();
    screen.killed(kill, audience.count());
    bot = new BotProcess(setting);
  }
  await watchUntil(({ answered }) => answered === questions);
  if (interrupted.signal.aborted) return;
  // A preview is removed just after the answer that replaces it.
  const tidyBy = Date.now() + 3000;
  await watchUntil(({ unfinished }) => unfinished === 0 || Date.now() > tidyBy);
  const tally = audience.count();
  screen.conclude(tally);
  process.exitCode = tally.answered === questions ? 0 : 1;
}

/** Keeps the bot busy, and the operator's page up, until Ctrl-C. */
async function operate(): Promise<void> {
  // An answer proves that the bot has the store, so that the back office will stand by.
  const { answered } = audience.count();
  await audience.ask();
  if (!(await watchUntil((tally) => tally.answered > answered))) return;
  const office = await BackOffice.open(telegram, setting.folder);
  screen.log(`\nThe bot goes on, and Telegram now fails some messages. See and mend them at:`);
  screen.log(`\n  ${office.url}\n\nCtrl-C ends the demo.`);
  while (!interrupted.signal.aborted) {
    await audience.ask();
    await sleep(ASK_EVERY_MS * (1 + 4 * Math.random()));
  }
  await office.close();
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupted.abort());
screen.log("A bot streams its answers to a fake Telegram, and is killed while it does.\n");
try {
  await play();
  if (ui) await operate();
} finally {
  await bot.kill();
  await telegram.stop();
  await rm(setting.folder, { recursive: true });
}
