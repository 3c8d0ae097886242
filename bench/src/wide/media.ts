import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createSendwell } from "sendwell";
import { inScratch } from "../measure.ts";
import { defaultStore, instantChannel } from "../sendwell-subjects.ts";
import { inOwnProcess } from "../stores.ts";

const SENDS = 3;

interface Cost {
  eachMs: number;
  longestStallMs: number;
  addedMegabytes: number;
}

async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const loopDelay = monitorEventLoopDelay({ resolution: 1 });
  const before = process.resourceUsage().maxRSS;
  const start = performance.now();
  loopDelay.enable();
  for (let count = 0; count < SENDS; count++) await work();
  return {
    eachMs: (performance.now() - start) / SENDS,
    longestStallMs: loopDelay.max / 1e6,
    addedMegabytes: ((process.resourceUsage().maxRSS - before) * 1024) / 1e6,
  };
}

export function syncedCopy(path: string, folder: string): Promise<Cost> {
  return costOf(async () => {
    await writeFile(join(folder, "copy"), await readFile(path), { flush: true });
    await readFile(join(folder, "copy"));
  });
}

export async function sendFile(path: string, folder: string): Promise<Cost> {
  const channel = instantChannel();
  channel.capabilities.media = true;
  channel.send.send = async (ctx, { payload }) => {
    for (const file of payload.media ?? []) await ctx.readMedia(file);
    return {};
  };
  const bot = createSendwell({ channels: [channel], store: defaultStore(folder) });
  await bot.start();
  const cost = await costOf(async () => {
    const { status } = await bot.send({ channel: "instant", to: "1", media: { path } });
    if (status !== "sent") throw new Error(`A send ended as ${status}`);
  });
  await bot.stop();
  return cost;
}

/** Sending a file, beside copying it with a sync and reading it back. */
export async function benchMedia(): Promise<void> {
  for (const megabytes of [5, 50]) {
    await inScratch(async (folder) => {
      const path = join(folder, "file.bin");
      await writeFile(path, randomBytes(megabytes * 1e6), { flush: true });
      console.log(`\nA file of ${megabytes} MB`);
      let baseline: number | undefined;
      for (const [name, run] of Object.entries({
        "a synced copy": syncedCopy,
        "bot.send": sendFile,
      })) {
        const cost = await inOwnProcess(import.meta.url, run, path, folder);
        baseline ??= cost.eachMs;
        console.log(
          `  ${name.padEnd(34)}${cost.eachMs.toFixed(0).padStart(7)} ms ${(cost.eachMs / baseline).toFixed(2).padStart(7)}x` +
            `   longest stall ${cost.longestStallMs.toFixed(0)} ms, ${cost.addedMegabytes.toFixed(0)} MB more resident`,
        );
      }
    });
  }
}
