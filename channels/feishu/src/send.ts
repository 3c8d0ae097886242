import { path } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { postComment, takesReplies } from "./comments.ts";
import { type Content, cardOf, encode, nativeContent, needsCard, textContent } from "./content.ts";
import type { Markup } from "./dialect.ts";
import { finishStream, streamOf } from "./live.ts";
import { upload } from "./media.ts";
import { postMessage } from "./post.ts";
import { react } from "./reactions.ts";
import { documentOf } from "./target.ts";

/** An uploaded file, or the comment that a reply goes under. */
interface Prepared {
  file?: Content;
  commentId?: string;
}

type Context = MessageSendContext<Prepared>;

/** Turns each unit into one Open API call. */
export function createSend(client: Client): MessageSendAdapter<Markup, Prepared> {
  return {
    needsPrepare: ({ payload }, { target }) => Boolean(payload.media || documentOf(target)),
    prepare: (ctx, unit) => prepare(client, ctx, unit),
    send: (ctx, unit) => send(client, ctx, unit),
    edit: (ctx, unit) => edit(client, ctx, unit),
    delete: async (ctx, unit) => client.call(ctx, routeOf(ctx, unit), { method: "DELETE" }),
    react: async (ctx, unit) => react(client, ctx, routeOf(ctx, unit), unit.payload),
    // An inbound reply names only the id of what it answers.
    recordSentIds: true,
  };
}

async function prepare(
  client: Client,
  ctx: Context,
  { payload }: RenderedUnit<Markup>,
): Promise<Preparation<Prepared>> {
  const { target } = ctx.message;
  const document = documentOf(target);
  const [file] = payload.media ?? [];
  if (!document) return { data: { file: file && (await upload(client, ctx, file)) } };
  if (ctx.preview) throw new DeliveryError("A comment has no preview", { kind: "permission" });
  const { threadId } = target;
  const isReply = threadId !== undefined && (await takesReplies(client, ctx, document, threadId));
  return { data: { commentId: isReply ? threadId : undefined }, nativeKeyWindowMs: 0 };
}

async function send(
  client: Client,
  ctx: Context,
  { payload }: RenderedUnit<Markup>,
): Promise<PlatformMessage> {
  const { target } = ctx.message;
  const document = documentOf(target);
  if (document) return postComment(client, ctx, document, ctx.prepared?.commentId, payload.text);
  const post = (content: Content): Promise<PlatformMessage> =>
    postMessage(client, ctx, content, payload.replyToId);
  if (ctx.prepared?.file) return post(ctx.prepared.file);
  if (payload.native !== undefined) return post(nativeContent(payload.native));
  // A post takes only 20 edits, and can never gain a button.
  const isCard = needsCard(payload) || (ctx.preview && payload.markup?.as !== "text");
  return post(isCard ? encode("interactive", cardOf(payload, target)) : textContent(payload));
}

async function edit(client: Client, ctx: Context, unit: SubjectUnit<Markup>): Promise<unknown> {
  const { payload, subject } = unit;
  const route = routeOf(ctx, unit);
  const stream = streamOf(subject);
  const card = cardOf(payload, ctx.message.target);
  if (stream) return finishStream(client, ctx, stream, card);
  if (subject.editToken === "interactive") {
    return client.call(ctx, route, { method: "PATCH", json: { content: JSON.stringify(card) } });
  }
  if (payload.buttons || payload.card) {
    throw new DeliveryError("Text cannot be edited into a card or given buttons", {
      kind: "permission",
    });
  }
  const markup = payload.markup?.as === "card" ? ({ as: "post" } as const) : payload.markup;
  return client.call(ctx, route, { method: "PUT", json: textContent({ ...payload, markup }) });
}

function routeOf(ctx: Context, { subject }: SubjectUnit): string {
  if (!documentOf(ctx.message.target)) return path`/im/v1/messages/${subject.platformMessageId}`;
  throw new DeliveryError("This channel cannot change a document comment", { kind: "permission" });
}
