import { describeChannel } from "@sendwell/testing/vitest";
import { zaloPersonalFixture } from "./fixture.ts";

describeChannel("Zalo Personal", zaloPersonalFixture);
