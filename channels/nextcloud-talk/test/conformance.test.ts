import { describeChannel } from "@sendwell/testing/vitest";
import { nextcloudTalkFixture } from "./fixture.ts";

describeChannel("Nextcloud Talk with a login", nextcloudTalkFixture());
describeChannel("Nextcloud Talk as a bot alone", nextcloudTalkFixture({ login: false }));
