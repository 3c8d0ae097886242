import { describeChannel } from "@sendwell/testing/vitest";
import { mattermostFixture } from "./fixture.ts";

describeChannel("Mattermost", mattermostFixture());
