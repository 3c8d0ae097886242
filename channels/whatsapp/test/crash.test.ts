import { crashTest } from "@sendwell/testing/crash";
import { test } from "vitest";

const setup = { rateLimits: false };

test("the Cloud API keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({ fixture: new URL("./fixture.ts", import.meta.url), setup }),
);

test("a linked device keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({
    fixture: new URL("./web/fixture.ts", import.meta.url),
    setup,
    kills: 2,
    losesInbound: true,
  }),
);
