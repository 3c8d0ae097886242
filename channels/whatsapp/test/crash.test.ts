import { crashTest } from "@sendwell/testing/crash";
import { expect, test } from "vitest";

const cloud = new URL("./fixture.ts", import.meta.url);
const web = new URL("./web/fixture.ts", import.meta.url);
const setup = { rateLimits: false };

test("the Cloud API repeats nothing while its statuses come", { timeout: 0 }, async () => {
  expect((await crashTest({ fixture: cloud, setup })).markedRepeats).toBe(0);
});

test("the Cloud API marks each repeat when they do not", { timeout: 0 }, () =>
  crashTest({ fixture: cloud, setup: { ...setup, statuses: false }, kills: 2 }),
);

test("a linked device keeps its guarantee when killed", { timeout: 0 }, () =>
  crashTest({ fixture: web, setup, kills: 2 }),
);
