import { describeChannel } from "@sendwell/testing/vitest";
import { signalFixture } from "./fixture.ts";

describeChannel("signal", signalFixture, {
  skip: { oldHistory: "Signal has no history. What waits on its server has never been delivered" },
});
