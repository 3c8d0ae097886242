import { describeChannel } from "@sendwell/testing/vitest";
import { matrixFixture } from "./fixture.ts";

describeChannel("matrix", matrixFixture());
