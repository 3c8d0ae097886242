// Runs the named benchmarks, or the default ones, against the built packages.
import { availableParallelism, cpus } from "node:os";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  core: async () => (await import("./core.ts")).benchCore(),
  peers: async () => (await import("./peers/peers.ts")).benchPeers(),
  markdown: async () => (await import("./markdown.ts")).benchMarkdown(),
  postgres: async () => (await import("./peers/postgres.ts")).benchPostgres(),
  inspect: async () => (await import("./inspect.ts")).benchInspect(),
  backlog: async () => (await import("./backlog.ts")).benchBacklog(),
  soak: async () => (await import("./soak.ts")).benchSoak(),
};
const DEFAULTS = ["core", "markdown"];

const names = process.argv.length > 2 ? process.argv.slice(2) : DEFAULTS;
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(2);
}
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
for (const name of names) await BENCHMARKS[name]?.();
