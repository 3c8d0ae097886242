import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

test("keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({ fixture: new URL("./fixture.ts", import.meta.url), setup: { nip04: true } }),
);
