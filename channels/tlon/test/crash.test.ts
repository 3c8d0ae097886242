import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const fixture = new URL("./fixture.ts", import.meta.url);

test("a direct message appears once", { timeout: 0 }, () =>
  crashTest({ fixture, setup: { onlyDms: true }, guarantee: "native_key", kills: 2 }),
);

test("a reply in a channel appears at least once", { timeout: 0 }, () =>
  crashTest({ fixture, kills: 2 }),
);
