import { describeChannel } from "@sendwell/testing/vitest";
import { feishuFixture } from "./fixture.ts";

describeChannel("on the long connection", feishuFixture());
describeChannel("by webhook", feishuFixture({ webhook: true }));
