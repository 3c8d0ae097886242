import { globSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type ChannelFixture, skippingClock } from "@sendwell/testing";
import MarkdownIt from "markdown-it";
import { createSendwell, type TextRenderer } from "sendwell";
import { loadFixture } from "../../../packages/testing/src/crash/options.ts";
import { bestTimes, inScratch } from "../measure.ts";
import { defaultStore } from "../sendwell-subjects.ts";
import { longMarkdown, shortMarkdown } from "../texts.ts";

const CHANNELS = resolve(import.meta.dirname, "../../../channels");
const OPTIONS = { format: "markdown", allowMentions: false } as const;
const SENDS = 60;
// The clock jumps this far between sends, so that neither pacing nor a fake's limit is what is timed.
const PAUSE_MS = 10_000;

function renderRatio(renderer: TextRenderer, length: number): number {
  const [text, bare] = [longMarkdown(1, length), MarkdownIt()];
  const tasks = [() => bare.parse(text, {}), () => renderer.render(text, OPTIONS)];
  const [parseMs = 0, renderMs = 0] = bestTimes(tasks, Math.ceil(90_000 / length), 8);
  return renderMs / parseMs;
}

/** The median time of `bot.send`, through the channel's client to its fake and back. */
async function measure(fixture: ChannelFixture, folder: string): Promise<string> {
  const clock = skippingClock();
  const platform = await fixture.start({ clock });
  const adapter = fixture.createAdapter(platform.options);
  const store = defaultStore(folder);
  const bot = createSendwell({ channels: [adapter], store, clock, logger: false });
  const { probe } = platform;
  const { to, threadId } =
    (await probe.conversation("direct")) ?? (await probe.conversation("group")) ?? {};
  const times: number[] = [];
  await bot.start();
  for (let sequence = 0; sequence < SENDS; sequence++) {
    const start = performance.now();
    const text = shortMarkdown(sequence);
    const result = await bot.send({ channel: adapter.id, to: to ?? "", threadId, text });
    if (result.status !== "sent") throw new Error(`${adapter.id}: ${JSON.stringify(result)}`);
    times.push(performance.now() - start);
    clock.skip(PAUSE_MS);
  }
  await bot.stop();
  await platform.stop();

  const renderer = adapter.render?.text as TextRenderer;
  const ratios = [9000, 90_000].map((length) => `${renderRatio(renderer, length).toFixed(1)}x`);
  const median = times.sort((a, b) => a - b)[SENDS >> 1] ?? 0;
  return [...ratios, `${median.toFixed(1)} ms`].map((cell) => cell.padStart(10)).join("");
}

export async function benchChannels(): Promise<void> {
  console.log("\nRendering 9,000 and 90,000 characters against the bare parse, and one send");
  for (const file of globSync("*/{src,test}/fixture.ts", { cwd: CHANNELS }).sort()) {
    const fixture = await loadFixture({ url: pathToFileURL(resolve(CHANNELS, file)).href });
    const figures = await inScratch((folder) => measure(fixture, folder));
    console.log(`  ${(file.split("/")[0] ?? "").padEnd(24)}${figures}`);
  }
}
