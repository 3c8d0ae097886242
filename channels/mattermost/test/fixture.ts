import { mattermost } from "../src/index.ts";
import { type FakeMattermostOptions, startFakeMattermost } from "./fake/fake-mattermost.ts";

/** The adapter and its fake platform, for the conformance suite and the crash harness. */
export function mattermostFixture(setup: FakeMattermostOptions = {}) {
  return {
    start: ({ clock }) => startFakeMattermost({ ...setup, clock }),
    createAdapter: mattermost,
  };
}
