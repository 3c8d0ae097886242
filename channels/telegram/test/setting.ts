import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { skippingClock } from "@sendwell/testing";
import { createSendwell, type SendwellOptions, sqliteStore } from "sendwell";
import { onTestFinished, vi } from "vitest";
import { type TelegramOptions, telegram } from "../src/index.ts";
import { type FakeTelegramOptions, startFakeTelegram } from "./fake/fake-telegram.ts";

type BotOptions = Partial<SendwellOptions> & { telegram?: Partial<TelegramOptions> };

/** A fake Telegram with a chat of each kind, and bots on one store. All end with the test. */
export async function setUp(options: FakeTelegramOptions = {}) {
  const clock = skippingClock();
  const folder = await mkdtemp(join(tmpdir(), "sendwell-telegram-"));
  const fake = await startFakeTelegram({ clock, rateLimits: false, ...options });
  onTestFinished(async () => {
    await fake.stop();
    await rm(folder, { recursive: true });
  });

  async function start({ telegram: overrides, ...settings }: BotOptions = {}) {
    const channel = telegram({ ...fake.options, ...overrides });
    // Skipped time must not end a call that is only slow on a busy machine.
    channel.send.deadlineMs = 3_600_000;
    const bot = createSendwell({
      channels: [channel],
      store: sqliteStore({ path: join(folder, "state.db") }),
      logger: false,
      clock,
      ...settings,
    });
    await bot.start();
    onTestFinished(async () => void (await bot.stop({ drainMs: 0 })));
    return bot;
  }

  /** Waits for an assertion to hold, while the clock runs `stepMs` ahead between tries. */
  function until(assertion: () => unknown, stepMs = 0) {
    const attempt = () => {
      clock.skip(stepMs);
      return assertion();
    };
    return vi.waitFor(attempt, { interval: 10, timeout: 15_000 });
  }

  const shown = ({ id }: { id: string }) => fake.platform.ledger.visible(id);
  return {
    clock,
    folder,
    fake,
    probe: fake.probe,
    direct: await fake.probe.conversation("direct"),
    group: await fake.probe.conversation("group"),
    topic: await fake.probe.conversation("thread"),
    start,
    until,
    shown,
    texts: (chat: { id: string }) => shown(chat).map(({ text }) => text),
    /** The calls of one Bot API method so far. */
    calls: (method: string) =>
      fake.server.requests.filter(({ url }) => url.pathname.endsWith(`/${method}`)),
  };
}

export function at({ id, threadId }: { id: string; threadId?: string }) {
  return { channel: "telegram", to: id, threadId };
}
