import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test("by webhook, loses no recorded reply when killed, and marks each repeat", { timeout: 0 }, () =>
  crashTest({ fixture }),
);

// An update that Zalo has handed out dies with the process.
test("by polling, does the same", { timeout: 0 }, () =>
  crashTest({ fixture, setup: { polling: true }, losesInbound: true }),
);
