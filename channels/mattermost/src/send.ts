import { HttpError, path } from "@sendwell/adapter-kit";
import { emojiName } from "@sendwell/adapter-kit/emoji";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type ReconcileResult,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { type Content, contentOf } from "./attachments.ts";
import type { Client } from "./client.ts";
import { classifyError } from "./errors.ts";
import { groupsNamedIn } from "./groups.ts";
import { findSent, receiptOf } from "./history.ts";
import { personOf, type Settings } from "./options.ts";
import { markerProps } from "./props.ts";
import type { Channel, FileInfo, Post } from "./protocol.ts";

/** The ids of a unit's files, which are uploaded and in no post yet. */
type Uploads = string[];
type Context = MessageSendContext<Uploads>;

/** Turns each unit into one visible call of the REST API. */
export function createSend(
  client: Client,
  settings: Settings,
): MessageSendAdapter<unknown, Uploads> {
  async function content(ctx: Context, { payload }: RenderedUnit): Promise<Content> {
    const groups = await groupsNamedIn(client, ctx, payload);
    return contentOf(payload, ctx.message.target, settings, groups);
  }
  return {
    needsPrepare: ({ payload }, { target }) => Boolean(payload.media ?? personOf(target.id)),
    prepare: (ctx, unit) => prepare(client, ctx, unit),
    send: async (ctx, unit) => post(client, ctx, await content(ctx, unit), unit.payload.silent),
    edit: async (ctx, unit) => edit(client, ctx, routeOf(unit), await content(ctx, unit)),
    delete: (ctx, unit) => remove(client, ctx, routeOf(unit)),
    react: (ctx, unit) => react(client, ctx, unit),
    async reconcileUnknownSend(ctx: Context): Promise<ReconcileResult> {
      const receipt = await findSent(client, ctx);
      return receipt ? { status: "sent", receipt } : { status: "not_sent" };
    },
    classifyError,
  };
}

async function prepare(
  client: Client,
  ctx: Context,
  { payload }: RenderedUnit,
): Promise<Preparation<Uploads>> {
  const { id: channel_id } = ctx.message.target;
  const userId = personOf(channel_id);
  if (userId) {
    const json = [(await client.me(ctx)).id, userId];
    const { id: movedTo } = await client.call<Channel>(ctx, "/channels/direct", { json });
    const moved = { kind: "not_found", movedTo, isAlias: true } as const;
    throw new DeliveryError(`The channel with ${userId} is ${movedTo}`, moved);
  }
  const data: Uploads = [];
  for (const media of payload.media ?? []) {
    const { file_infos: files } = await client.call<{ file_infos: FileInfo[] }>(ctx, "/files", {
      query: { channel_id, filename: media.filename },
      headers: { "content-type": "application/octet-stream" },
      body: (await ctx.readMedia(media)) as Uint8Array<ArrayBuffer>,
    });
    data.push(...files.map(({ id }) => id));
  }
  return { data };
}

async function post(
  client: Client,
  ctx: Context,
  { message, attachments }: Content,
  silent: boolean | undefined,
): Promise<PlatformMessage> {
  // Keys live in a server's memory, and its restart may be the very reason for the doubt.
  const earlier = ctx.inDoubtSince !== undefined && (await findSent(client, ctx));
  if (earlier) return earlier;
  const { id, threadId } = ctx.message.target;
  const json = {
    channel_id: id,
    root_id: threadId,
    message,
    file_ids: ctx.prepared,
    pending_post_id: ctx.idempotencyKey,
    props: { ...markerProps(ctx), attachments },
  };
  const query = { silent: silent || undefined };
  return receiptOf(await client.call<Post>(ctx, "/posts", { json, query }));
}

/** Props are replaced whole, so to change or remove buttons, the others must be read first. */
async function edit(
  client: Client,
  ctx: Context,
  route: string,
  { message, attachments }: Content,
): Promise<unknown> {
  const old = ctx.preview ? undefined : await client.call<Post>(ctx, route);
  const props =
    (attachments ?? old?.props?.attachments) ? { ...old?.props, attachments } : undefined;
  return client.call(ctx, `${route}/patch`, { method: "PUT", json: { message, props } });
}

async function remove(client: Client, ctx: Context, route: string): Promise<void> {
  try {
    await client.call(ctx, route, { method: "DELETE" });
  } catch (error) {
    // A post that is gone may be refused as forbidden. Reading it throws the true 404.
    if (error instanceof HttpError && error.status === 403) await client.call(ctx, route);
    throw error;
  }
}

async function react(client: Client, ctx: Context, unit: SubjectUnit): Promise<unknown> {
  const { emoji = "", remove: isRemoval } = unit.payload.reaction ?? {};
  const { id: user_id } = await client.me(ctx);
  const { platformMessageId: post_id } = unit.subject;
  const emoji_name = emojiName(emoji);
  if (!isRemoval) return client.call(ctx, "/reactions", { json: { user_id, post_id, emoji_name } });
  const route = path`/users/${user_id}/posts/${post_id}/reactions/${emoji_name}`;
  return client.call(ctx, route, { method: "DELETE" });
}

function routeOf({ subject }: SubjectUnit): string {
  return path`/posts/${subject.platformMessageId}`;
}
