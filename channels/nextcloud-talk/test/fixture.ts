import type { Clock } from "sendwell";
import { nextcloudTalk } from "../src/index.ts";
import { startFakeTalk } from "./fake/fake-talk.ts";

/** The adapter and its fake platform, with a user's login unless `login` is false. */
export function nextcloudTalkFixture({ login = true } = {}) {
  return {
    start: (context: { clock: Clock }) => startFakeTalk(context, login),
    createAdapter: nextcloudTalk,
  };
}
