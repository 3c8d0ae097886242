import type { ChannelFixture } from "@sendwell/testing";
import { type DiscordOptions, discord } from "../src/index.ts";
import { type FakeDiscordOptions, startFakeDiscord } from "./fake/fake-discord.ts";

/** The adapter and its fake platform, for the conformance suite and the crash harness. */
export function discordFixture(setup: FakeDiscordOptions = {}): ChannelFixture<DiscordOptions> {
  return {
    start: ({ clock }) => startFakeDiscord({ ...setup, clock }),
    createAdapter: discord,
  };
}
