// Runs the named benchmarks, or the default ones, against the built packages.
import { availableParallelism, cpus } from "node:os";
import { printScores, type Score, writeChart } from "./scorecard.ts";

const BENCHMARKS: Record<string, () => Promise<unknown>> = {
  core: async () => (await import("./core.ts")).benchCore(),
  peers: async () => scores.push(...(await (await import("./peers/peers.ts")).benchPeers())),
  postgres: async () =>
    scores.push(...(await (await import("./peers/postgres.ts")).benchPostgres())),
  recovery: async () => (await import("./recovery.ts")).benchRecovery(),
  markdown: async () => (await import("./markdown.ts")).benchMarkdown(),
  features: async () => (await import("./wide/features.ts")).benchFeatures(),
  channels: async () => (await import("./wide/channels.ts")).benchChannels(),
  streaming: async () => (await import("./wide/streaming.ts")).benchStreaming(),
  webhooks: async () => (await import("./wide/webhooks.ts")).benchWebhooks(),
  media: async () => (await import("./wide/media.ts")).benchMedia(),
  "slow-disk": async () => (await import("./wide/slow-disk.ts")).benchSlowDisk(),
  inspect: async () => (await import("./inspect.ts")).benchInspect(),
  backlog: async () => (await import("./backlog.ts")).benchBacklog(),
  fairness: async () => (await import("./backlog.ts")).benchFairness(),
  soak: async () => (await import("./soak.ts")).benchSoak(),
};
const DEFAULTS = ["peers", "postgres", "recovery", "core"];

const scores: Score[] = [];
const given = process.argv.slice(2).filter((word) => word !== "--chart");
const unknown = given.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(2);
}
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
for (const name of given.length > 0 ? given : DEFAULTS) await BENCHMARKS[name]?.();
if (scores.length > 0) printScores(scores);
if (scores.length > 0 && process.argv.includes("--chart")) writeChart(scores);
