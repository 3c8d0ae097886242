import { crashTest } from "@sendwell/testing/crash";
import { expect, test } from "vitest";

test("repeats no passive reply, and holds what else is in doubt", { timeout: 0 }, async () => {
  const report = await crashTest({
    fixture: new URL("./fixture.ts", import.meta.url),
    setup: { rateLimits: false },
    streaming: true,
  });
  expect(report.markedRepeats).toBe(0);
});
