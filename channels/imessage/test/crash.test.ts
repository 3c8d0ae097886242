import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test("with the bridge, each text appears once", { timeout: 0 }, () =>
  crashTest({ fixture, guarantee: "native_key", kills: 2 }),
);

test("without it, a reply appears at least once", { timeout: 0 }, () =>
  crashTest({ fixture, setup: "plain", kills: 2 }),
);
