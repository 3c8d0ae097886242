import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test.for([
  ["whole answers", false],
  ["streamed answers", true],
])("loses and repeats nothing when killed: %s", { timeout: 0 }, async ([, streaming]) => {
  await crashTest({ fixture, streaming, kills: 2 });
});
