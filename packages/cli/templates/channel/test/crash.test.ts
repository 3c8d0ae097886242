import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

// Kills a busy bot with SIGKILL several times, then counts what the platform holds.
test("keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({ fixture: new URL("./fixture.ts", import.meta.url), streaming: true }),
);
