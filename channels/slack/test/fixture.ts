import { slack } from "../src/index.ts";
import { type FakeSlackOptions, startFakeSlack } from "./fake/fake-slack.ts";

/** The adapter and its fake platform, for the conformance suite and the crash harness. */
export function slackFixture(setup: FakeSlackOptions = {}) {
  return { start: ({ clock }) => startFakeSlack({ ...setup, clock }), createAdapter: slack };
}
