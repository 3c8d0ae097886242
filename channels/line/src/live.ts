import type { MessageContext, MessageLiveAdapter } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";

const LOADING_SECONDS = 20;
const RENEW_EVERY_MS = 15_000;

/** The loading animation, which only direct chats have. Nothing can be edited, so there is no preview. */
export function createLive(client: Client): MessageLiveAdapter {
  return {
    typingEveryMs: RENEW_EVERY_MS,
    async typing(ctx: MessageContext): Promise<void> {
      const { kind, id: chatId } = ctx.message.target;
      if (kind !== "direct") return;
      await client.post(ctx, "chat/loading/start", { chatId, loadingSeconds: LOADING_SECONDS });
    },
  };
}
