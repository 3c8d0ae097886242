import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Tests, and the processes that they start, run the sources, so no build comes first.
export default defineConfig({
  ssr: { resolve: { conditions: ["sendwell-source", "node"] } },
  test: {
    include: ["{packages,channels,examples}/*/test/**/*.test.ts", "scripts/test/*.test.ts"],
    execArgv: ["--conditions=sendwell-source"],
    // Many tests wait on a socket or another process, so one worker more than cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
