import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { play } from "./play.ts";
import { plainStory, stories } from "./stories.ts";

const STORIES = Number(process.env.SENDWELL_MODEL_STORIES ?? 4);
const SEED = Number(process.env.SENDWELL_MODEL_SEED ?? 1);
const MODES = {
  "a native key": { guarantee: "native_key" },
  reconciliation: { guarantee: "reconcile" },
  "neither, repeating replies": { guarantee: "none", atLeastOnce: true },
  "neither, holding everything": { guarantee: "none" },
};

/** Plays the story once for each point that it passes, dying there. Gives those points. */
async function crashEverywhere(mode, story) {
  const points = [];
  for (let crashAt = 0; ; crashAt++) {
    const { tally, crashes } = await play(mode, story, crashAt);
    expect(tally.violations, `dying ${crashes.join(", then ")} (point ${crashAt})`).toEqual([]);
    if (crashes.length === 0) return points;
    points.push(crashes[0]);
  }
}

describe.for(Object.keys(MODES))("on a platform with %s", (name) => {
  test.for([
    ["whole", false],
    ["streamed", true],
  ])(
    "a crash at any commit or call breaks no promise: %s answers",
    { timeout: STORIES * 30_000 },
    async ([, streaming]) => {
      // Without the backoff's jitter, a story passes the same points each time that it is played.
      const jitter = vi.spyOn(Math, "random").mockReturnValue(0.5);
      onTestFinished(() => jitter.mockRestore());
      const points = new Set();
      const holds = fc.asyncProperty(stories({ streaming }), async (story) => {
        for (const point of await crashEverywhere(MODES[name], story)) points.add(point);
      });
      await fc.assert(holds, {
        seed: SEED * 100 + Object.keys(MODES).indexOf(name),
        numRuns: STORIES,
        examples: [[plainStory({ streaming })]],
      });
      for (const step of ["commit", "poll", "send", ...(streaming ? ["edit"] : [])]) {
        expect(points).toContain(`before ${step}`);
        expect(points).toContain(`after ${step}`);
      }
    },
  );
});
