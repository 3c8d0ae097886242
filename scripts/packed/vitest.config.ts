import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// These tests build and install, so they stay out of the default run.
export default defineConfig({
  ...base,
  test: { include: ["scripts/packed/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
