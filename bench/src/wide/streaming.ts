import { monitorEventLoopDelay } from "node:perf_hooks";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createSendwell, type SourceContext } from "sendwell";
import { inScratch } from "../measure.ts";
import { defaultStore, inboundEvent, instantChannel } from "../sendwell-subjects.ts";
import { longMarkdown } from "../texts.ts";

const TURNS = 1000;
const CHUNK = 24;
const CHUNK_EVERY_MS = 20;

async function* model(text: string): AsyncIterable<string> {
  for (let offset = 0; offset < text.length; offset += CHUNK) {
    await sleep(CHUNK_EVERY_MS);
    yield text.slice(offset, offset + CHUNK);
  }
}

async function readOnly(texts: string[]): Promise<void> {
  await Promise.all(texts.map((text) => readAll(model(text))));
}

async function shownLive(texts: string[], folder: string): Promise<void> {
  const listening = Promise.withResolvers<SourceContext>();
  const channel = instantChannel(listening.resolve);
  channel.send.edit = async () => {};
  channel.live = { modes: ["partial"] };
  const bot = createSendwell({
    channels: [channel],
    store: defaultStore(folder),
    maxConcurrentTurns: TURNS,
    onMessage: ({ message }) => model(texts[Number(message.id)] as string),
  });
  const finished = Promise.withResolvers<void>();
  let answers = 0;
  bot.on("send.sent", () => ++answers === TURNS && finished.resolve());
  await bot.start();
  await (await listening.promise).accept(texts.map((_, turn) => inboundEvent(turn, turn)));
  await finished.promise;
  await bot.stop();
}

/** Many answers that stream at once, beside merely reading the same streams. */
export async function benchStreaming(): Promise<void> {
  for (const length of [1200, 12_000]) {
    const texts = Array.from({ length: TURNS }, (_, turn) => longMarkdown(turn, length));
    console.log(`\n${TURNS} streams at once, of ${length} characters each`);
    let baseline: number | undefined;
    for (const [name, run] of Object.entries({ "only read": readOnly, "shown live": shownLive })) {
      const loopDelay = monitorEventLoopDelay({ resolution: 1 });
      const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
      loopDelay.enable();
      await inScratch((folder) => run(texts, folder));
      loopDelay.disable();
      const seconds = (performance.now() - start) / 1000;
      const { user, system } = process.cpuUsage(cpuBefore);
      baseline ??= seconds;
      console.log(
        `  ${name.padEnd(34)}${seconds.toFixed(1).padStart(8)} s ${(seconds / baseline).toFixed(2).padStart(7)}x` +
          `   ${((user + system) / 1000 / TURNS).toFixed(1)} ms of CPU a turn,` +
          ` loop delay p99 ${(loopDelay.percentile(99) / 1e6).toFixed(1)} ms`,
      );
    }
  }
}
