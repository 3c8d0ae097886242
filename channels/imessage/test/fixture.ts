import type { Clock } from "sendwell";
import { imessage } from "../src/index.ts";
import { type Build, startFakeMac } from "./fake/fake-mac.ts";

/** The adapter and its fake Mac. */
export function imessageFixture(build: Build = "bridge") {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeMac({ clock, build }),
    createAdapter: imessage,
  };
}
