import { describeChannel } from "@sendwell/testing/vitest";
import { discordFixture } from "./fixture.ts";

describeChannel("discord", discordFixture());
