import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

// The daemon forgets a message once it has written it to the socket.
test("keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({ fixture: new URL("./fixture.ts", import.meta.url), losesInbound: true }),
);
