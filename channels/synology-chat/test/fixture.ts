import type { Clock } from "sendwell";
import { synologyChat } from "../src/index.ts";
import { startFakeSynology } from "./fake/fake-synology.ts";

/** The adapter and its fake platform: a bot, and channels unless `channels` is false. */
export function synologyChatFixture({ channels = true } = {}) {
  return {
    start: (context: { clock: Clock }) => startFakeSynology(context, channels),
    createAdapter: synologyChat,
  };
}
