import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test("repeats nothing when killed, and holds a reply in doubt", { timeout: 0 }, () =>
  crashTest({ fixture, guarantee: "hold" }),
);

test("delivers everything once without reply tokens", { timeout: 0 }, () =>
  crashTest({ fixture, setup: { useReplyTokens: false } }),
);
