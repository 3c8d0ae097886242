import { describeChannel } from "@sendwell/testing/vitest";
import { slackFixture } from "./fixture.ts";

const skip = { "live.typing": "Slack shows that a bot is at work only in a thread" };

describeChannel("in Socket Mode", slackFixture(), { skip });
describeChannel("by the Events API", slackFixture({ webhook: true }), { skip });
