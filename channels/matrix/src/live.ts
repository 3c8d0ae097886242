import { path } from "@sendwell/adapter-kit";
import type { MessageContext, MessageLiveAdapter } from "sendwell/channel-outbound";
import { roomOf } from "./client.ts";
import type { Link } from "./device.ts";
import type { Settings } from "./options.ts";

const TYPING_LASTS_MS = 30_000;
const FASTEST_EDITS_MS = 1000;

/** Previews by editing a message. */
export function createLive(link: Link, { rateLimits }: Settings): MessageLiveAdapter<string> {
  async function setTyping(ctx: MessageContext, json: object): Promise<unknown> {
    const { client, userId } = link.device();
    const route = path`/rooms/${await roomOf(client, ctx)}/typing/${userId}`;
    return client.call(ctx, route, { method: "PUT", json });
  }

  // Each edit is an event. At the limit's steady rate, a preview leaves its burst for answers.
  const steadyMs = rateLimits.map(({ count, perMs }) => perMs / count);
  return {
    modes: ["partial", "block", "progress"],
    minIntervalMs: Math.max(FASTEST_EDITS_MS, ...steadyMs),
    typingEveryMs: TYPING_LASTS_MS - 5000,
    typing: (ctx) => setTyping(ctx, { typing: true, timeout: TYPING_LASTS_MS }),
    stopTyping: (ctx) => setTyping(ctx, { typing: false }),
  };
}
