import { describeChannel } from "@sendwell/testing/vitest";
import { twitchFixture } from "./fixture.ts";

describeChannel("twitch", twitchFixture(), {
  skip: { catchUp: "Twitch has no chat history, and replays nothing" },
});
