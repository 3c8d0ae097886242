import { createSendwell, type Sendwell } from "sendwell";
import { compare, type OpenSubject, report } from "./measure.ts";
import { instantChannel } from "./sendwell-subjects.ts";
import { inOwnProcess, type Place, STORE_NAMES, storeAt, withStores } from "./stores.ts";
import { plainText } from "./texts.ts";

const SIZES = [100_000, 1_000_000];
const CONVERSATIONS = 10_000;
const ENQUEUED_AT_ONCE = 500;
const HEAVY = "heavy";
const HEAVY_BACKLOG = 50_000;
// Checkpoints and vacuums fall into single rounds, and would decide a median of three.
const HEAVY_ROUNDS = 11;
const HOUR_MS = 3_600_000;

interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** What one heavy conversation does to the others, on both stores. */
export async function benchFairness(): Promise<void> {
  for (const name of STORE_NAMES) {
    await withStores(name, async (fresh) => {
      const subjects = {
        alone: besideHeavyLane(fresh(), "none"),
        "beside a blocked conversation": besideHeavyLane(fresh(), "blocked"),
        "beside a very busy one": besideHeavyLane(fresh(), "busy"),
      };
      const figures = await compare(64, subjects, HEAVY_ROUNDS);
      report(`${name}: 64 conversations, and one with ${HEAVY_BACKLOG} waiting`, figures, "alone");
    });
  }
}

/** Large backlogs, on both stores. */
export async function benchBacklog(): Promise<void> {
  for (const name of STORE_NAMES) {
    await withStores(name, async (fresh) => {
      console.log(`\n${name}: backlogs over ${CONVERSATIONS} conversations`);
      for (const size of SIZES) {
        const place = fresh();
        print("store", size, await inOwnProcess(import.meta.url, fill, place, size));
        print("drain", size, await inOwnProcess(import.meta.url, drain, place, size));
      }
    });
  }
}

function print(step: string, size: number, { seconds, cpuSeconds, peakMegabytes }: Cost): void {
  const whole = (value: number): string => Math.round(value).toLocaleString("en");
  console.log(
    `  ${step} ${whole(size).padStart(9)} in ${seconds.toFixed(1).padStart(6)} s,` +
      ` ${whole(size / seconds).padStart(6)}/s, ${whole((cpuSeconds / size) * 1e6)} µs of CPU each,` +
      ` at most ${whole(peakMegabytes)} MB resident`,
  );
}

/** Stores messages while the platform cannot be reached. */
export function fill(place: Place, size: number): Promise<Cost> {
  const channel = { ...instantChannel(), connect: () => new Promise<void>(() => {}) };
  const bot = createSendwell({ channels: [channel], store: storeAt(place) });
  return costOf(async () => {
    await bot.start();
    await enqueue(bot, size, (sequence) => sequence % CONVERSATIONS);
    await bot.stop({ drainMs: 0 });
  });
}

/** Sends what is stored, and checks that each message goes once and in its conversation's order. */
export function drain(place: Place, size: number): Promise<Cost> {
  const channel = instantChannel();
  const counts = new Uint32Array(CONVERSATIONS);
  let inOrder = 0;
  channel.send.send = async ({ message }) => {
    const to = Number(message.target.id);
    const count = counts[to] ?? 0;
    counts[to] = count + 1;
    inOrder += message.body?.text === plainText(count * CONVERSATIONS + to) ? 1 : Number.NaN;
    return {};
  };
  const bot = createSendwell({ channels: [channel], store: storeAt(place) });
  return costOf(async () => {
    const { outbound } = await bot.drain({ drainMs: HOUR_MS });
    if (outbound > 0 || inOrder !== size) throw new Error(`${inOrder} in order, ${outbound} left`);
  });
}

async function enqueue(
  bot: Sendwell,
  size: number,
  to: (sequence: number) => string | number,
): Promise<void> {
  let next = 0;
  const produce = async (): Promise<void> => {
    for (let sequence = next++; sequence < size; sequence = next++) {
      await bot.send({
        channel: "instant",
        to: to(sequence),
        text: plainText(sequence),
        waitMs: 0,
      });
    }
  };
  await Promise.all(Array.from({ length: ENQUEUED_AT_ONCE }, produce));
}

async function costOf(work: () => Promise<void>): Promise<Cost> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (user + system) / 1e6,
    peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
}

// The busy lane flows only during its own subject's rounds, so that it takes nothing from the others'.
function besideHeavyLane(place: Place, heavy: "none" | "blocked" | "busy"): OpenSubject {
  return async () => {
    const channel = instantChannel();
    let gate = Promise.withResolvers<void>();
    channel.send.deadlineMs = HOUR_MS;
    channel.send.send = async ({ message }) => {
      if (message.target.id === HEAVY) await gate.promise;
      return {};
    };
    const bot = createSendwell({ channels: [channel], store: storeAt(place), logger: false });
    await bot.start();
    if (heavy !== "none") await enqueue(bot, HEAVY_BACKLOG, () => HEAVY);
    return {
      async run(to, sequence) {
        if (heavy === "busy") gate.resolve();
        const { status } = await bot.send({ channel: "instant", to, text: plainText(sequence) });
        if (status !== "sent") throw new Error(`A send ended as ${status}`);
      },
      async settle() {
        if (heavy === "busy") gate = Promise.withResolvers();
      },
      close: () => bot.stop({ drainMs: 0 }),
    };
  };
}
