import { describeChannel } from "@sendwell/testing/vitest";
import { imessageFixture } from "./fixture.ts";

describeChannel("imessage", imessageFixture());
