import { describeChannel } from "@sendwell/testing/vitest";
import { lineFixture } from "./fixture.ts";

describeChannel("LINE", lineFixture());
