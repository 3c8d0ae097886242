import type { Clock } from "sendwell/channel-outbound";
import { qqbot } from "../src/index.ts";
import { type FakeQQOptions, startFakeQQ } from "./fake/fake-qq.ts";

/** The adapter and its fake platform, for the conformance suite and the crash harness. */
export function qqbotFixture(setup: FakeQQOptions = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeQQ({ ...setup, clock }),
    createAdapter: qqbot,
  };
}
