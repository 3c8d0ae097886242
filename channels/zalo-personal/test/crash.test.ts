import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

test("loses no recorded reply when killed, and marks each repeat", { timeout: 0 }, () =>
  crashTest({ fixture: new URL("./fixture.ts", import.meta.url) }),
);
