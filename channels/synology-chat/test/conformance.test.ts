import { describeChannel } from "@sendwell/testing/vitest";
import { synologyChatFixture } from "./fixture.ts";

describeChannel("Synology Chat with channels", synologyChatFixture());
describeChannel("Synology Chat as a bot alone", synologyChatFixture({ channels: false }));
