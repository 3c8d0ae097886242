import { type LineOptions, line } from "../src/index.ts";
import { startFakeLine } from "./fake/fake-line.ts";

/** The adapter and its fake platform. `setup` overrides the adapter's options. */
export function lineFixture(setup: Pick<LineOptions, "useReplyTokens"> = {}) {
  return {
    start: startFakeLine,
    createAdapter: (options: LineOptions) => line({ ...options, ...setup }),
  };
}
