import { createSendwell } from "sendwell";
import { fill } from "./backlog.ts";
import { instantChannel } from "./sendwell-subjects.ts";
import { inOwnProcess, type Place, STORE_NAMES, storeAt, withStores } from "./stores.ts";

const WAITING = 100_000;

/** How soon a new process sends again, on both stores. */
export async function benchRecovery(): Promise<void> {
  console.log(`\nFrom start() to the first recovered send, with ${WAITING} waiting`);
  for (const name of STORE_NAMES) {
    await withStores(name, async (fresh) => {
      const place = fresh();
      await inOwnProcess(import.meta.resolve("./backlog.ts"), fill, place, WAITING);
      const elapsedMs = await inOwnProcess(import.meta.url, firstSend, place);
      console.log(`  ${name.padEnd(34)}${elapsedMs.toFixed(0).padStart(7)} ms`);
    });
  }
}

export async function firstSend(place: Place): Promise<number> {
  const called = Promise.withResolvers<number>();
  const channel = instantChannel();
  channel.send.send = async () => {
    called.resolve(performance.now());
    return {};
  };
  const bot = createSendwell({ channels: [channel], store: storeAt(place), logger: false });
  const start = performance.now();
  await bot.start();
  const calledAt = await called.promise;
  await bot.stop({ drainMs: 0 });
  return calledAt - start;
}
