import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test("with a login, delivers everything once when killed", { timeout: 0 }, () =>
  crashTest({ fixture, losesInbound: false }),
);

test("as a bot alone, marks each repeat when killed", { timeout: 0 }, () =>
  crashTest({ fixture, setup: { login: false } }),
);
