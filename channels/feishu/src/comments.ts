import { path } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  DeliveryError,
  type InboundEvent,
  type PlatformMessage,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { commentTarget, type Document } from "./target.ts";

/** `drive.notice.comment_add_v1`, which names a comment and does not hold its text. */
export interface CommentEvent {
  comment_id: string;
  reply_id?: string;
  is_mentioned?: boolean;
  notice_meta: { file_token: string; file_type: string; from_user_id: { open_id: string } };
}

interface Reply {
  reply_id: string;
  content: {
    elements: {
      text_run?: { text: string };
      docs_link?: { url: string };
      person?: { user_id: string };
    }[];
  };
}

/** A comment on the whole document takes no replies, and is answered with another such comment. */
export async function takesReplies(
  client: Client,
  ctx: AdapterContext,
  document: Document,
  commentId: string,
): Promise<boolean> {
  const { items } = await client.call<{ items?: { is_whole?: boolean }[] }>(
    ctx,
    `${routeOf(document)}/batch_query`,
    { query: { file_type: document.type }, json: { comment_ids: [commentId] } },
  );
  return !items?.[0]?.is_whole;
}

/** Replies under a comment or, without one, comments on the whole document. */
export async function postComment(
  client: Client,
  ctx: AdapterContext,
  document: Document,
  commentId: string | undefined,
  text: string,
): Promise<PlatformMessage> {
  const query = { file_type: document.type };
  const reply = { content: { elements: [{ type: "text_run", text_run: { text } }] } };
  const made = await client.call<{ reply_id?: string; comment_id?: string }>(
    ctx,
    routeOf(document, commentId),
    { query, json: commentId ? reply : { reply_list: { replies: [reply] } } },
  );
  return { platformMessageId: made.reply_id ?? made.comment_id, threadId: commentId };
}

export async function fromComment(
  client: Client,
  ctx: AdapterContext,
  event: CommentEvent,
  botId: string,
): Promise<InboundEvent[]> {
  const { comment_id: commentId, reply_id: replyId, notice_meta: meta } = event;
  const document = { type: meta.file_type, token: meta.file_token };
  const senderId = meta.from_user_id.open_id;
  const query = { file_type: document.type, user_id_type: "open_id" };
  for await (const reply of client.list<Reply>(ctx, routeOf(document, commentId), query)) {
    if (replyId && reply.reply_id !== replyId) continue;
    const { elements } = reply.content;
    const pieces = elements.map(({ text_run: run, docs_link: link, person }) => {
      if (person) return person.user_id === botId ? "" : `@${person.user_id}`;
      return run?.text ?? link?.url;
    });
    return [
      {
        type: "message",
        addressed: event.is_mentioned || elements.some(({ person }) => person?.user_id === botId),
        message: {
          id: reply.reply_id,
          target: commentTarget(document, commentId),
          sender: { id: senderId, isSelf: senderId === botId },
          body: { text: pieces.join("").trim() },
          raw: event,
        },
      },
    ];
  }
  // The event can be ahead of the list. Left unacknowledged, it comes again.
  throw new DeliveryError(`Comment ${commentId} does not list its reply`, { kind: "transient" });
}

function routeOf({ token }: Document, commentId?: string): string {
  return path`/drive/v1/files/${token}/comments` + (commentId ? path`/${commentId}/replies` : "");
}
