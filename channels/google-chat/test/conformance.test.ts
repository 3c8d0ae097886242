import { describeChannel } from "@sendwell/testing/vitest";
import { googleChatFixture } from "./fixture.ts";

describeChannel("Google Chat", googleChatFixture());
