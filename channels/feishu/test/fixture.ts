import type { Clock } from "sendwell/channel-outbound";
import { feishu } from "../src/index.ts";
import { type FakeFeishuOptions, startFakeFeishu } from "./fake/fake-feishu.ts";

/** The adapter and its fake platform, for the conformance suite and the crash harness. */
export function feishuFixture(setup: FakeFeishuOptions = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeFeishu({ ...setup, clock }),
    createAdapter: feishu,
  };
}
