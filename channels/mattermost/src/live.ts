import type { MessageContext, MessageLiveAdapter } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";

/** One draft post, which is patched as the answer grows. */
export function createLive(client: Client): MessageLiveAdapter {
  return {
    modes: ["partial", "block", "progress"],
    typing(ctx: MessageContext): Promise<unknown> {
      const { id: channel_id, threadId: parent_id } = ctx.message.target;
      return client.call(ctx, "/users/me/typing", { json: { channel_id, parent_id } });
    },
  };
}
