import type { ChannelFixture } from "@sendwell/testing";
import { type IrcOptions, irc } from "../src/index.ts";
import { startFakeIrc } from "./fake/fake-irc.ts";

/** The adapter and its fake server: a modern one, or with `bare` one without IRCv3. */
export function ircFixture({ bare = false } = {}): ChannelFixture<IrcOptions> {
  return { start: ({ clock }) => startFakeIrc({ clock, bare }), createAdapter: irc };
}
