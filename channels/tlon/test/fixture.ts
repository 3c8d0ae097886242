import type { Clock } from "sendwell";
import { tlon } from "../src/index.ts";
import { startFakeShip } from "./fake/fake-ship.ts";

/** The adapter and its fake ship. With `onlyDms`, its groups are group DMs and not channels. */
export function tlonFixture({ onlyDms = false } = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeShip({ clock, onlyDms }),
    createAdapter: tlon,
  };
}
