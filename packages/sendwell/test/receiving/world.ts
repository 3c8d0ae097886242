import { type QaOptions, qaPlatform } from "@sendwell/qa";
import { manualClock } from "@sendwell/testing";
import { createSendwell, SendwellError, type SendwellOptions, sqliteStore } from "sendwell";
import { onTestFinished } from "vitest";
import { hang, mortal } from "../mortal.ts";

export { hang };

export const NOTICE = "Sorry, something went wrong and I could not answer that.";

const EVENTS = ["receive.dropped", "turn.failed", "turn.dead", "preview.orphaned", "error"];

/** A QA platform, a clock and one store, on which bots can be started, stopped and killed. */
export async function setUp(platform: QaOptions = {}) {
  const clock = manualClock();
  const qa = qaPlatform({ clock, ...platform });
  const session = await sqliteStore({ path: ":memory:" }).open({ changed: () => {} });
  const running = [];
  /** The text of each message that a handler was given, once for each attempt. */
  const heard: string[] = [];
  const events = Object.fromEntries(EVENTS.map((name) => [name, []]));

  onTestFinished(async () => {
    for (const { bot, life } of running) {
      life.dieAtStep = Number.POSITIVE_INFINITY;
      life.storeFault = undefined;
      if (!life.isDead) await clock.until(bot.stop({ drainMs: 0 }));
    }
    await qa.stop();
    await session.close();
  });

  async function start(options: Partial<SendwellOptions> = {}) {
    const { channels = [qa.channel()], onMessage = echo } = options;
    const diesAt = (point) => !point.endsWith("poll") && ++life.steps >= life.dieAtStep;
    const life = Object.assign(mortal(clock, diesAt), {
      /** The moments before and after each store write and each call of sending, so far. */
      steps: 0,
      dieAtStep: Number.POSITIVE_INFINITY,
      /** While set, the store refuses every write with this code. */
      storeFault: undefined as string | undefined,
    });
    async function commit(writes) {
      if (life.storeFault) throw new SendwellError(life.storeFault, "The store refused the write.");
      return session.commit(writes);
    }
    const bot = createSendwell({
      ...options,
      channels: channels.map((channel) => life.channel(channel)),
      store: life.store(session, commit),
      clock: life.clock,
      logger: false,
      onMessage(turn) {
        heard.push(turn.message.body?.text);
        return onMessage(turn);
      },
    });
    for (const name of EVENTS) bot.on(name, (event) => events[name].push(event));
    running.push({ bot, life });
    await bot.start();
    await clock.settle();
    return Object.assign(bot, { life });
  }

  const sleep = (delayMs: number) => new Promise((resolve) => clock.after(delayMs, resolve));

  return {
    clock,
    qa,
    session,
    heard,
    events,
    start,
    sleep,
    dropped: () => events["receive.dropped"].map(({ reason }) => reason),
    /** Yields each string, and waits for each number. */
    async *stream(...steps: (string | number)[]) {
      for (const step of steps) {
        if (typeof step === "number") await sleep(step);
        else yield step;
      }
    },
    /** A handler that echoes, and takes this long over messages that start with "slow". */
    slowly: (delayMs: number) => async (turn) => {
      if (turn.message.body.text.startsWith("slow")) await sleep(delayMs);
      return echo(turn);
    },
    /** Says something, and lets the bot do all that takes no time. */
    async say(chat: string, text: string, how = {}) {
      const message = qa.say(chat, text, how);
      await clock.settle();
      return message;
    },
  };
}

export function echo({ message }) {
  return `re: ${message.body?.text}`;
}

export const IMAGE = { data: new Uint8Array([1, 2, 3]), filename: "chart.png" };
