import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test.for([
  ["whole answers in plain rooms", { streaming: false, setup: {} }],
  ["streamed answers in encrypted rooms", { streaming: true, setup: { encrypted: true } }],
])("loses and repeats nothing when killed: %s", { timeout: 0 }, async ([, options]) => {
  await crashTest({ fixture, kills: 2, ...options });
});
