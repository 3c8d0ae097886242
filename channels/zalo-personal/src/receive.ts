import { on, once } from "node:events";
import { type EventBuffer, MAX_EVENT_AGE_MS, withDeadline } from "@sendwell/adapter-kit";
import type { SourceContext } from "sendwell/channel-outbound";
import { fromMessage } from "./events.ts";
import type { API, Message, ThreadType } from "./library.ts";

const OLD_MESSAGES_MS = 15_000;

/**
 * Records the recent messages that Zalo offers, and then passes on what the socket hears. The inbox
 * drops those that it knows, so the cursor is only the time of the first start.
 */
export async function listen(ctx: SourceContext, api: API, heard: EventBuffer): Promise<void> {
  const now = ctx.clock.now();
  if (ctx.cursor === undefined) {
    await ctx.accept([], String(now));
  } else {
    const since = Math.max(Number(ctx.cursor), now - MAX_EVENT_AGE_MS);
    const missed = [...(await oldMessages(ctx, api, 0)), ...(await oldMessages(ctx, api, 1))]
      .filter(({ isSelf, data }) => !isSelf && Number(data.ts) >= since)
      .sort(
        (a, b) =>
          Number(a.data.ts) - Number(b.data.ts) || Number(a.data.msgId) - Number(b.data.msgId),
      )
      .map((message) => fromMessage(message, api.getOwnId()));
    // Waiting could take a whole turn. If the write fails, the core restarts the source.
    ctx.accept(missed).catch(() => {});
  }
  heard.drainInto(ctx);
  ctx.ready();
  if (!ctx.signal.aborted) await once(ctx.signal, "abort");
}

/** Those of direct chats or of groups. Zalo promises no answer, and new messages must not wait for ever. */
async function oldMessages(
  ctx: SourceContext,
  { listener }: API,
  type: ThreadType,
): Promise<Message[]> {
  const { signal } = withDeadline(ctx, OLD_MESSAGES_MS);
  try {
    const answers = on(listener, "old_messages", { signal });
    listener.requestOldMessages(type);
    for await (const [messages, answered] of answers) if (answered === type) return messages;
  } catch (error) {
    ctx.signal.throwIfAborted();
    ctx.report(new Error("zalo-personal: cannot read what was missed", { cause: error }));
  }
  return [];
}
