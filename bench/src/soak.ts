import { setTimeout as delay } from "node:timers/promises";
import { createSendwell, type SourceContext } from "sendwell";
import { instantChannel } from "./sendwell-subjects.ts";
import {
  inOwnProcess,
  megabytesAt,
  type Place,
  STORE_NAMES,
  storeAt,
  withStores,
} from "./stores.ts";
import { plainText, shortMarkdown } from "./texts.ts";

const MINUTES = 10;
const SAMPLES_PER_MINUTE = 6;
const RETENTION_MS = 10_000;
const TICK_MS = 100;
const TURNS_PER_TICK = 20;
const TURNS_PER_CONVERSATION = 5;
const FLAT = 1.15;

/** The peaks of one minute, in megabytes. */
interface Minute {
  heap: number;
  resident: number;
  store: number;
}

/** Ten minutes of steady traffic with a short retention, on both stores at once. */
export async function benchSoak(): Promise<void> {
  const runs = STORE_NAMES.map((name) =>
    withStores(name, async (fresh) => {
      const { minutes, sent } = await inOwnProcess(import.meta.url, soak, fresh());
      console.log(
        `\n${name}: ${sent.toLocaleString("en")} messages sent. Each minute's peak, in MB:`,
      );
      for (const what of ["heap", "resident", "store"] as const) {
        const peaks = minutes.map((minute) => minute[what]);
        const growth = Math.max(...peaks.slice(-3)) / Math.max(...peaks.slice(-6, -3));
        const columns = peaks.map((peak) => peak.toFixed(1).padStart(7)).join("");
        console.log(`  ${what.padEnd(9)}${columns}   ${growth <= FLAT ? "flat" : "GROWING"}`);
        if (growth > FLAT) process.exitCode = 1;
      }
    }),
  );
  await Promise.all(runs);
}

/** Conversations come and go. Each turn has a reply, and a keyed send stands beside it. */
export async function soak(place: Place): Promise<{ minutes: Minute[]; sent: number }> {
  const listening = Promise.withResolvers<SourceContext>();
  const bot = createSendwell({
    channels: [instantChannel(listening.resolve)],
    store: storeAt(place),
    retentionMs: RETENTION_MS,
    onMessage: ({ message }) => shortMarkdown(Number(message.id)),
  });
  let [given, sent] = [0, 0];
  bot.on("send.sent", () => sent++);
  await bot.start();
  const source = await listening.promise;
  const give = async (sequence: number): Promise<void> => {
    const id = String(Math.floor(sequence / TURNS_PER_CONVERSATION));
    const body = { text: plainText(sequence) };
    const target = { kind: "direct", id } as const;
    const message = { id: String(sequence), target, sender: { id }, body };
    await source.accept([{ type: "message", message }]);
    await bot.send({ channel: "instant", to: id, ...body, idempotencyKey: message.id });
  };

  let isOver = false;
  const sampling = samplePeaks(place).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const tick = Array.from({ length: TURNS_PER_TICK }, () => give(given++));
    await Promise.all([...tick, delay(TICK_MS)]);
  }
  await bot.stop();
  if (sent !== given * 2) throw new Error(`${sent} messages were sent, of ${given * 2}`);
  return { minutes: await sampling, sent };
}

async function samplePeaks(place: Place): Promise<Minute[]> {
  const minutes = Array.from({ length: MINUTES }, () => ({ heap: 0, resident: 0, store: 0 }));
  for (const minute of minutes) {
    for (let sample = 0; sample < SAMPLES_PER_MINUTE; sample++) {
      await delay(60_000 / SAMPLES_PER_MINUTE);
      globalThis.gc?.();
      const { heapUsed, rss } = process.memoryUsage();
      minute.heap = Math.max(minute.heap, heapUsed / 1e6);
      minute.resident = Math.max(minute.resident, rss / 1e6);
      minute.store = Math.max(minute.store, await megabytesAt(place));
    }
  }
  return minutes;
}
