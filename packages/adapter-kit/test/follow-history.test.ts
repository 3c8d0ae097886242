import { manualClock } from "@sendwell/testing";
import { expect, it, onTestFinished } from "vitest";
import { followHistory } from "../src/index.ts";

const MINUTE_MS = 60_000;

function setUp() {
  const clock = manualClock();
  const reads = [];
  const failures = new Map();
  let cursor: string | undefined;

  /** Runs a source for a while. */
  async function listen(forMs, options = {}, caughtUp = undefined) {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const accept = async (_events, next) => {
      cursor = next;
    };
    const history = {
      places: async () => ["b", "c", "a"],
      async read(_ctx, place, since) {
        const failure = failures.get(place);
        if (failures.delete(place)) throw failure;
        reads.push([place, since]);
        return [];
      },
      isRateLimit: (error) => error === "slow down",
      ...options,
    };
    const running = followHistory(
      { clock, signal: stop.signal, cursor, accept },
      history,
      caughtUp,
    );
    await Promise.all([running, clock.advance(forMs).then(() => stop.abort())]);
  }
  return { clock, reads, failures, listen, start: clock.now() };
}

it("reads nothing at a first start, and later nothing from before it", async () => {
  const { reads, listen, start } = setUp();
  await listen(1000);
  expect(reads).toEqual([]);
  await listen(1000);
  expect(reads).toEqual(["a", "b", "c"].map((place) => [place, start]));
});

it("reads from a little before it last listened", async () => {
  const { clock, reads, listen, start } = setUp();
  await listen(10.5 * MINUTE_MS);
  await clock.advance(60 * MINUTE_MS);
  await listen(1000);
  expect(reads[0]).toEqual(["a", start + 7 * MINUTE_MS]);
});

it("goes on in the next round where a rate limit stopped it", async () => {
  const { reads, failures, listen } = setUp();
  await listen(1000);
  failures.set("b", "slow down");
  await listen(2.5 * MINUTE_MS);
  expect(reads.map(([place]) => place)).toEqual(["a", "b", "c"]);
});

it("keeps the gap through any other failure", async () => {
  const { clock, reads, failures, listen, start } = setUp();
  await listen(1000);
  await clock.advance(60 * MINUTE_MS);
  failures.set("c", new Error("Broken"));
  await expect(listen(1000)).rejects.toThrow("Broken");
  await listen(1000);
  expect(reads.at(-1)).toEqual(["c", start]);
});

it("leaves a short gap to a platform that redelivers", async () => {
  const { reads, listen } = setUp();
  await listen(1000);
  await listen(1000, { redeliversForMs: MINUTE_MS });
  expect(reads).toEqual([]);
});

it("reads a few places a round, and one that is waited for next, also past a rate limit", async () => {
  const { clock, reads, failures, listen, start } = setUp();
  await listen(1000);
  failures.set("c", "slow down");
  let waiting: Promise<number> | undefined;
  await listen(1.5 * MINUTE_MS, { placesPerRound: 1 }, (untilRead) => {
    waiting ??= untilRead("c").then(() => clock.now());
  });
  expect(reads.map(([place]) => place)).toEqual(["a", "c", "b"]);
  expect(await waiting).toBe(start + 1000 + MINUTE_MS);
});
