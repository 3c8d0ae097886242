import type { ChannelFixture } from "@sendwell/testing";
import { type TwitchOptions, twitch } from "../src/index.ts";
import { startFakeTwitch } from "./fake/fake-twitch.ts";

/** The adapter and its fake platform. Only a `moderator` may delete, or repeat a text at once. */
export function twitchFixture({ moderator = true } = {}): ChannelFixture<TwitchOptions> {
  return { start: ({ clock }) => startFakeTwitch({ clock, moderator }), createAdapter: twitch };
}
