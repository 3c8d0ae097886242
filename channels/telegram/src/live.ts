import { randomInt } from "node:crypto";
import type {
  MessageLiveAdapter,
  MessageSendContext,
  NativeStreamUpdate,
  PlatformMessage,
} from "sendwell/channel-outbound";
import { type Client, chatOf } from "./client.ts";
import type { Markup } from "./dialect.ts";

// An edit does not notify, and after this long the person has probably left the chat.
const STALE_AFTER_MS = 60_000;

/** Previews by editing a message or, in the `native` mode, as a draft that leaves nothing behind. */
export function createLive(client: Client): MessageLiveAdapter<Markup> {
  async function showDraft(
    ctx: MessageSendContext,
    draft: PlatformMessage,
    { part }: NativeStreamUpdate<Markup>,
  ): Promise<PlatformMessage> {
    await client.call(ctx, "sendMessageDraft", {
      ...chatOf(ctx.message.target),
      chat_id: Number(ctx.message.target.id),
      draft_id: Number(draft.editToken),
      text: part.text,
      entities: part.markup?.entities,
    });
    return draft;
  }

  return {
    modes: ["partial", "block", "progress", "native"],
    staleAfterMs: STALE_AFTER_MS,
    native: {
      ephemeral: true,
      accepts: ({ target }) => target.kind === "direct",
      start: (ctx, update) => showDraft(ctx, { editToken: String(randomInt(1, 2 ** 31)) }, update),
      update: showDraft,
    },
    typing: (ctx) =>
      client.call(ctx, "sendChatAction", { ...chatOf(ctx.message.target), action: "typing" }),
  };
}
