import { path } from "@sendwell/adapter-kit";
import type { MessageSendContext, PlatformMessage } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import type { Content } from "./content.ts";
import { receiverType } from "./target.ts";

/** Makes one chat message. Its type is kept as the edit token, because each type is edited differently. */
export async function postMessage(
  client: Client,
  ctx: MessageSendContext,
  content: Content,
  replyToId: string | undefined,
): Promise<PlatformMessage> {
  const { id, threadId } = ctx.message.target;
  const body = { ...content, uuid: ctx.idempotencyKey };
  // A topic is written to only by replying to one of its messages.
  const parentId = replyToId ?? threadId;
  const sent = await (parentId
    ? client.call<{ message_id: string }>(ctx, path`/im/v1/messages/${parentId}/reply`, {
        json: { ...body, reply_in_thread: threadId !== undefined },
      })
    : client.call<{ message_id: string }>(ctx, "/im/v1/messages", {
        query: { receive_id_type: receiverType(id) },
        json: { ...body, receive_id: id },
      }));
  return { platformMessageId: sent?.message_id, threadId, editToken: content.msg_type };
}
