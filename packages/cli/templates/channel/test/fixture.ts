import type { ChannelFixture } from "@sendwell/testing";
import { type AcmeChatOptions, acmeChat } from "../src/index.ts";
import { startFake } from "./fake.ts";

/** The adapter and its fake. The crash test's bot loads this file too, so keep vitest out of it. */
export const acmeChatFixture: ChannelFixture<AcmeChatOptions> = {
  start: ({ clock }) => startFake(clock),
  createAdapter: acmeChat,
};
