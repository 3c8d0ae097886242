import { followHistory } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  DeliveryError,
  type InboundEvent,
  type SourceContext,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { ignoring } from "./errors.ts";
import { fromMessage, KNOWN_CHAT, type Placed } from "./events.ts";

/** A message as the history gives it, which is not as an event does. */
interface Listed extends Placed {
  msg_type: string;
  create_time: string;
  deleted?: boolean;
  sender: { id: string; sender_type: string };
  body: { content: string };
  mentions?: { key: string; id: string; name: string }[];
}

// Feishu tries again after 15 s and 5 min. Its later tries take hours, so history is quicker.
const REDELIVERS_FOR_MS = 5 * 60_000;

/** Reads what was said during a long outage, in the chats that the bot has heard from. */
export function catchUp(client: Client, ctx: SourceContext, caughtUp?: () => void): Promise<void> {
  return followHistory(
    ctx,
    {
      redeliversForMs: REDELIVERS_FOR_MS,
      // Feishu has no list of direct chats.
      places: async ({ state }) => [...(await state.list(KNOWN_CHAT)).keys()],
      read: async (call, place, since) =>
        (await read(client, call, place, since).catch(ignoring("permission", "not_found"))) ?? [],
      isRateLimit: (error) => error instanceof DeliveryError && error.verdict.kind === "rate_limit",
    },
    caughtUp,
  );
}

async function read(
  client: Client,
  ctx: AdapterContext,
  place: string,
  since: number,
): Promise<InboundEvent[]> {
  const botId = await client.botId(ctx);
  const chatType = (await ctx.state.get<string>(place)) ?? "group";
  const openId = (id: string): { open_id: string } => ({
    open_id: id === client.appId ? botId : id,
  });
  const listed = client.list<Listed>(ctx, "/im/v1/messages", {
    container_id_type: "chat",
    container_id: place.slice(KNOWN_CHAT.length),
    start_time: Math.floor(since / 1000),
    sort_type: "ByCreateTimeAsc",
  });
  const events: InboundEvent[] = [];
  for await (const { sender, body, mentions, msg_type, deleted, ...placed } of listed) {
    if (deleted || sender.sender_type !== "user") continue;
    const message = {
      ...placed,
      chat_type: chatType,
      message_type: msg_type,
      content: body.content,
      mentions: mentions?.map((mention) => ({ ...mention, id: openId(mention.id) })),
    };
    const author = { sender_id: openId(sender.id), sender_type: sender.sender_type };
    events.push(...fromMessage({ sender: author, message }, botId));
  }
  return events;
}
