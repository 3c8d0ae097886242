import { describeChannel } from "@sendwell/testing/vitest";
import { teamsFixture } from "./fixture.ts";

describeChannel("Teams", teamsFixture);
