import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("../src/fixture.ts", import.meta.url);
const rateLimits = [{ scope: "conversation", count: 1, perMs: 1000 }];

test.for([
  ["with a native key, polled", { guarantee: "native_key" }],
  ["with reconciliation, on a socket", { guarantee: "reconcile", receive: "socket", rateLimits }],
  ["with neither, by webhook", { guarantee: "none", atLeastOnce: true, receive: "webhook" }],
])("keeps its guarantee when killed: %s", { timeout: 0 }, async ([, setup]) => {
  await crashTest({ fixture, setup });
});
