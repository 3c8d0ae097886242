import { describeChannel } from "@sendwell/testing/vitest";
import { telegramFixture } from "./fixture.ts";

describeChannel("polling", telegramFixture());
describeChannel("by webhook", telegramFixture({ webhook: true }));
