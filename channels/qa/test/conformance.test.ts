import { describeChannel } from "@sendwell/testing/vitest";
import { qaFixture } from "../src/index.ts";

describeChannel("with a native key, polled", qaFixture({ guarantee: "native_key", hooks: true }));

describeChannel(
  "with reconciliation, on a socket, slow and counting bytes",
  qaFixture({
    guarantee: "reconcile",
    receive: "socket",
    connects: true,
    echoes: true,
    limit: { size: 2000, unit: "bytes" },
    rateLimits: [{ scope: "account", count: 1, perMs: 30_000 }],
    deadlineMs: 120_000,
    settleMs: 300_000,
    live: { modes: ["native", "partial"], appends: true, minIntervalMs: 5000 },
  }),
);

describeChannel(
  "with neither, by webhook",
  qaFixture({
    guarantee: "none",
    atLeastOnce: true,
    receive: "webhook",
    hiddenField: false,
    live: { modes: ["native", "block"], ephemeral: true },
  }),
);

describeChannel(
  "with no ids, no edits and only text",
  qaFixture({
    guarantee: "none",
    returnsIds: false,
    edits: false,
    hiddenField: false,
    limit: { size: 350, unit: "bytes" },
    capabilities: { media: false, poll: false, payload: false, replyTo: false, nativeQuote: false },
  }),
);
