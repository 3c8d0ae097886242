import { setTimeout as delay } from "node:timers/promises";
import type { ChannelProbe, SkippingClock } from "@sendwell/channel-outbound/proofs";
import type { BotProcess } from "./bot-process.ts";
import type { Load } from "./load.ts";

const PULSE_EVERY_MS = 3;
const MIN_SKIP_MS = 250;
const MAX_SKIP_MS = 2000;
// With an empty store, what the bot waits for is probably on the wire, and no jump would bring it.
const SKIP_WHEN_EMPTY_EVERY_MS = 100;
const BACKLOG_PER_CONVERSATION = 2;

/** The platform's clock, which the bot's follows. Jumps make rate limits and settle times cost nothing. */
export class SharedTime {
  skippedMs = 0;
  readonly #clock: SkippingClock;

  constructor(clock: SkippingClock) {
    this.#clock = clock;
  }

  skip(durationMs: number): void {
    this.skippedMs += Math.ceil(durationMs);
    this.#clock.skip(durationMs);
  }
}

/** What outlives the bot. */
export interface World {
  probe: ChannelProbe;
  time: SharedTime;
  load: Load;
  patienceMs: number;
}

/** Drives one process of the bot, from its start. */
export class Life {
  readonly bot: BotProcess;
  backlog = 0;
  readonly #world: World;
  #skippedAt = performance.now();

  constructor(world: World, bot: BotProcess) {
    this.#world = world;
    this.bot = bot;
  }

  /** Keeps the bot under load until the goal is reached. Returns whether it was, within the limit. */
  workUntil(goal: () => unknown, limitMs = this.#world.patienceMs): Promise<boolean> {
    const { load } = this.#world;
    return this.waitUntil(async () => {
      if (await goal()) return true;
      if (this.backlog >= load.conversations.length * BACKLOG_PER_CONVERSATION) return false;
      await load.ask();
      await load.ask();
      load.send(this.bot);
      return false;
    }, limitMs);
  }

  /** The same, with no new work. */
  async waitUntil(goal: () => unknown, limitMs = this.#world.patienceMs): Promise<boolean> {
    const giveUpAt = performance.now() + limitMs;
    while (performance.now() < giveUpAt) {
      await this.#pulse();
      if (await goal()) return true;
      await delay(PULSE_EVERY_MS);
    }
    return false;
  }

  /** Lets the bot finish everything, for as long as it makes progress. Returns whether it did. */
  async drain(): Promise<boolean> {
    const { load, probe } = this.#world;
    const progress = async (): Promise<number> =>
      load.heard.size + (await probe.operations()).length;
    const isDone = async (): Promise<boolean> => {
      if (!load.isHandedOver) return false;
      await this.#pulse();
      return this.backlog === 0;
    };
    for (let before = -1, now = await progress(); now > before; now = await progress()) {
      if (await this.waitUntil(isDone)) return true;
      before = now;
    }
    return false;
  }

  async #pulse(): Promise<void> {
    const { time, probe } = this.#world;
    const { backlog, idleForMs } = await this.bot.ask("pulse", time.skippedMs);
    this.backlog = backlog;
    if (idleForMs === undefined) return;
    // A webhook takes real time, and a jump would make it late for a bot that waits for it.
    if (probe.webhook && (await probe.unacknowledged?.())) return;
    if (backlog === 0 && performance.now() - this.#skippedAt < SKIP_WHEN_EMPTY_EVERY_MS) return;
    this.#skippedAt = performance.now();
    time.skip(Math.min(MAX_SKIP_MS, Math.max(MIN_SKIP_MS, idleForMs)));
    await this.bot.ask("pulse", time.skippedMs);
  }
}
