import type { ChannelFixture } from "@sendwell/testing";
import { type TelegramOptions, telegram } from "../src/index.ts";
import { type FakeTelegramOptions, startFakeTelegram } from "./fake/fake-telegram.ts";

export { type FakeTelegram, startFakeTelegram } from "./fake/fake-telegram.ts";

/** The adapter and its fake platform, for the conformance suite, the crash harness and the demo. */
export function telegramFixture(setup: FakeTelegramOptions = {}): ChannelFixture<TelegramOptions> {
  return {
    start: ({ clock }) => startFakeTelegram({ ...setup, clock }),
    createAdapter: telegram,
  };
}
