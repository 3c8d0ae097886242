import type { Clock } from "sendwell/channel-outbound";
import { googleChat } from "../src/index.ts";
import type { Connection } from "./fake/events.ts";
import { startFakeGoogleChat } from "./fake/fake-google-chat.ts";

/** The adapter and its fake platform, for an app that gets its events in this way. */
export function googleChatFixture({
  connection = "projectNumber",
}: {
  connection?: Connection;
} = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeGoogleChat(clock, connection),
    createAdapter: googleChat,
  };
}
