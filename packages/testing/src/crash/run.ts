import type { ChannelProbe } from "@sendwell/channel-outbound/proofs";
import { BotProcess } from "./bot-process.ts";
import type { Dice } from "./dice.ts";
import { killAt, momentOf } from "./kill.ts";
import { Life, type World } from "./life.ts";
import type { BotNews, BotSetup } from "./protocol.ts";
import type { Testimony } from "./testimony.ts";

const ROLL_CALL_EVERY_MS = 500;
const FIRST_QUESTION_WITHIN_MS = 3000;
// One more crash in the same turn, and the bot would rightly set its event aside.
const MAX_CRASHES_IN_A_TURN = 3;

/** How a run goes. */
export interface RunPlan {
  kills: number;
  lostResponses: number;
  maxDowntimeMs: number;
  cacheFolder: string;
  dice: Dice;
}

/** The lives of one bot, one after another, and what they said. */
export class Run {
  readonly resumeTimesMs: number[] = [];
  readonly previewed = new Set<number>();
  readonly orphanTargets: string[] = [];
  /** What went wrong with the run itself. */
  readonly stalls: string[] = [];
  kills = 0;
  readonly #world: World;
  readonly #setup: BotSetup;
  readonly #plan: RunPlan;
  readonly #crashesByEvent = new Map<string, number>();
  readonly #rollCalls = new Set<string>();
  #current: BotProcess | undefined;
  #next: BotProcess;

  constructor(world: World, setup: BotSetup, plan: RunPlan) {
    this.#world = world;
    this.#setup = setup;
    this.#plan = plan;
    this.#next = this.#spawn();
  }

  get botOutput(): string {
    return this.#current?.output ?? "";
  }

  /** Kills the bot as planned, and lets its last life finish the work in peace. */
  async play(): Promise<Testimony> {
    while (this.kills < this.#plan.kills && this.stalls.length === 0) await this.#liveAndDie();
    const life = await this.#start();
    if (!(await life.drain())) {
      this.stalls.push(
        `the bot stopped making progress, with ${life.backlog} waiting in its store`,
      );
    }
    return life.bot.ask("testify");
  }

  async stop(): Promise<void> {
    this.#world.probe.webhook?.deliverTo(undefined);
    await Promise.all([this.#current?.kill(), this.#next.kill()]);
  }

  async #liveAndDie(): Promise<void> {
    const { probe, load, time } = this.#world;
    const { dice, lostResponses, maxDowntimeMs } = this.#plan;
    const life = await this.#start();
    // Loading is most of a life, so the successor does it meanwhile.
    this.#next = this.#spawn();
    if (this.kills === 0 && this.#setup.receives) await this.#rollCall(life);
    await loseResponses(probe, lostResponses, dice(2 ** 31));

    const crashes = (): number => Math.max(0, ...this.#crashesByEvent.values());
    if (crashes() >= MAX_CRASHES_IN_A_TURN) {
      await life.waitUntil(() => crashes() < MAX_CRASHES_IN_A_TURN);
    }
    // Some kills fall in recovery. The others wait for a slow receiver, so that it is tested too.
    const heard = load.heard.size;
    if (dice(4) > 0 && this.#setup.receives) {
      await life.workUntil(() => load.heard.size > heard, FIRST_QUESTION_WITHIN_MS);
    }
    const moment = momentOf(this.kills++, probe);
    if (!(await killAt(moment, life, probe, dice))) {
      this.stalls.push(
        `the bot stopped working before the moment "${moment}" of kill ${this.kills}`,
      );
    }

    probe.webhook?.deliverTo(undefined);
    await this.#next.loaded;
    await probe.clearFaults();
    await load.ask();
    time.skip(dice(maxDowntimeMs));
  }

  async #start(): Promise<Life> {
    const { probe, time, load } = this.#world;
    const bot = this.#next;
    this.#current = bot;
    await bot.loaded;
    const before = new Map(this.#crashesByEvent);
    this.#crashesByEvent.clear();
    const { webhookUrl, interrupted } = await bot.ask("start", time.skippedMs);
    for (const id of interrupted) {
      if (!this.#crashesByEvent.has(id)) this.#crashesByEvent.set(id, (before.get(id) ?? 0) + 1);
    }
    probe.webhook?.deliverTo({ url: webhookUrl });
    load.sendAgain(bot);
    return new Life(this.#world, bot);
  }

  /** A first start answers no old history, so nothing counts until the bot is known to listen. */
  async #rollCall(life: Life): Promise<void> {
    const { probe, load } = this.#world;
    const unheard = (): number[] =>
      [...load.conversations.keys()].filter((index) => !this.#rollCalls.has(String(index)));
    let [calls, nextAt] = [0, 0];
    const isListening = await life.waitUntil(async () => {
      if (performance.now() < nextAt) return unheard().length === 0;
      nextAt = performance.now() + ROLL_CALL_EVERY_MS;
      for (const [index, where] of load.conversations.entries()) {
        const text = `Roll call ${index} number ${++calls}`;
        if (unheard().includes(index)) await probe.say?.(where, { text });
      }
      return false;
    });
    if (!isListening) throw new Error(`The bot hears nothing that is said.\n${life.bot.output}`);
  }

  #spawn(): BotProcess {
    const { cacheFolder } = this.#plan;
    const { patienceMs } = this.#world;
    const onNews = (news: BotNews): void => this.#hear(news);
    return new BotProcess(this.#setup, { cacheFolder, patienceMs, onNews });
  }

  #hear(news: BotNews): void {
    if (news.type === "turn_ended") this.#crashesByEvent.set(news.eventId, 0);
    else if (news.type === "resumed") this.resumeTimesMs.push(news.afterMs);
    else if (news.type === "preview_begun") this.previewed.add(news.errand);
    else if (news.type === "preview_orphaned") this.orphanTargets.push(news.targetId);
    else {
      this.#world.load.noteHeard(news.text);
      this.#rollCalls.add(/Roll call (\d+)/.exec(news.text)?.[1] ?? "");
    }
  }
}

async function loseResponses(probe: ChannelProbe, share: number, seed: number): Promise<void> {
  const kinds = ["accept_then_reset", "accept_then_hang"] as const;
  const kind = kinds.find((one) => probe.faults.includes(one));
  if (kind && share > 0) await probe.inject({ kind, share, seed });
}
