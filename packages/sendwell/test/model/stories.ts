import * as fc from "fast-check";

const fault = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom("accept_then_reset", "accept_then_hang", "server_error", "rate_limit"),
      skip: fc.nat(5),
    }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("refuse"), forMs: fc.nat(3000) }) },
);

function errand(...kinds) {
  return fc.record({
    kind: fc.constantFrom(...kinds),
    conversation: fc.nat(1),
    parts: fc.integer({ min: kinds.includes("reply") ? 1 : 2, max: 3 }),
    afterMs: fc.constantFrom(0, 400, 1200),
  });
}

/** What people ask, what the application sends, what the platform gets wrong, and how the bot is set up. */
export function stories({ streaming }) {
  const first = streaming ? errand("stream") : errand("reply");
  const others = errand("reply", "send", ...(streaming ? ["stream"] : []));
  return fc.record({
    errands: fc
      .tuple(first, fc.array(others, { minLength: 1, maxLength: 3 }))
      .map(([one, rest]) => [one, ...rest]),
    faults: fc.array(fault, { maxLength: 2 }),
    receive: fc.constantFrom("poll", "socket", "webhook"),
    ackPolicy: fc.constantFrom(
      "after_receive_record",
      "after_agent_dispatch",
      "after_durable_send",
    ),
    live: streaming ? fc.constantFrom("partial", "native", "block") : fc.constant("off"),
    downtimeMs: fc.constantFrom(10, 60_000),
    crashesAgainAt: fc.option(fc.nat(12), { nil: undefined, freq: 2 }),
  });
}

/** Always played first, so that no seed leaves out the default settings or a message of several parts. */
export function plainStory({ streaming }) {
  return {
    errands: [
      { kind: streaming ? "stream" : "reply", conversation: 0, parts: 3, afterMs: 0 },
      { kind: "send", conversation: 0, parts: 2, afterMs: 2000 },
    ],
    faults: [],
    receive: "poll",
    ackPolicy: "after_receive_record",
    live: streaming ? "partial" : "off",
    downtimeMs: 10,
    crashesAgainAt: undefined,
  };
}
