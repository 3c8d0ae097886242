import { attachmentKind } from "@sendwell/adapter-kit";
import { emojiNamed } from "@sendwell/adapter-kit/emoji";
import type {
  AdapterContext,
  InboundEvent,
  MessageAttachment,
  MessageSender,
  MessageTarget,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { sendIdOf } from "./props.ts";
import type { Click, Command, Frame, Post, Reaction } from "./protocol.ts";

/** What reading an event takes. An event names its author and channel only by id. */
export interface Reader {
  ctx: AdapterContext;
  client: Client;
  replyInThread: boolean;
}

// A dot, dash or underscore at the end of a name is punctuation.
const MENTION = /(?<![\p{L}\p{N}@])@([\w.-]+)/gu;
const LEADING_MENTION = /^\s*@([\w.-]+)[\s:,]*/;

/** Edits, deletions and all other events start no turn. */
export async function fromFrame(reader: Reader, frame: Frame): Promise<InboundEvent[]> {
  const { event, data } = frame;
  if (event === "posted") return fromPost(reader, JSON.parse(data.post));
  if (event !== "reaction_added" && event !== "reaction_removed") return [];
  const reaction: Reaction = JSON.parse(data.reaction);
  const { user_id: userId, post_id: messageId, emoji_name: name } = reaction;
  const message = {
    // A removal has no time of its own.
    id: `${event}:${userId}:${messageId}:${name}:${reaction.create_at || reader.ctx.clock.now()}`,
    target: await targetOf(reader, frame.broadcast.channel_id),
    sender: await senderOf(reader, userId),
    reaction: { emoji: emojiNamed(name), messageId, removed: event === "reaction_removed" },
    raw: reaction,
  };
  return [{ type: "message", message }];
}

/** A post from the socket and its copy in history are one event. */
export async function fromPost(reader: Reader, post: Post): Promise<InboundEvent[]> {
  const { id, channel_id: channelId, props } = post;
  const me = await reader.client.me(reader.ctx);
  const sendId = sendIdOf(post, me.id);
  // Our own post confirms a send whose answer was lost.
  if (sendId) return [{ type: "status", sendId, targetId: channelId, platformMessageId: id }];
  const attachments = attachmentsOf(post);
  if (post.type.startsWith("system_") || !(post.message || attachments)) return [];

  const namesMe = (name: string): boolean =>
    [name, name.replace(/[._-]+$/, "")].some((one) => one.toLowerCase() === me.username);
  const text = post.message.replace(LEADING_MENTION, (match, name) => (namesMe(name) ? "" : match));
  const target = await targetOf(reader, channelId, post.root_id);
  const author = await senderOf(reader, post.user_id);
  // A webhook posts under the account of whoever set it up.
  const isBot = author.isBot || props?.from_bot === "true" || props?.from_webhook === "true";
  const opensThread = target.kind === "channel" && reader.replyInThread;
  return [
    {
      type: "message",
      addressed: post.message.matchAll(MENTION).some(([, name = ""]) => namesMe(name)),
      replyTarget: opensThread ? { ...target, kind: "thread", threadId: id } : undefined,
      message: {
        id,
        target,
        sender: { ...author, isBot },
        body: post.message ? { text } : undefined,
        attachments,
        timestamp: post.create_at,
        raw: post,
      },
    },
  ];
}

export async function fromClick(reader: Reader, click: Click): Promise<InboundEvent[]> {
  const { context, trigger_id: triggerId, ...raw } = click;
  const message = {
    id: `click:${triggerId}`,
    target: await targetOf(reader, click.channel_id, context.root_id),
    sender: await senderOf(reader, click.user_id),
    raw,
  };
  return [{ type: "message", click: { token: context.token, messageId: click.post_id }, message }];
}

export async function fromCommand(reader: Reader, form: Command): Promise<InboundEvent[]> {
  // Whoever has the response's address can post in the channel.
  const { token: _token, response_url: _address, trigger_id: triggerId, ...raw } = form;
  const args = form.text.trim();
  const message = {
    id: `command:${triggerId}`,
    target: await targetOf(reader, form.channel_id),
    sender: await senderOf(reader, form.user_id),
    body: { text: `${form.command} ${args}`.trim() },
    command: { name: form.command.slice(1), args },
    raw,
  };
  return [{ type: "message", addressed: true, message }];
}

async function targetOf({ ctx, client }: Reader, id: string, rootId = ""): Promise<MessageTarget> {
  const channel = await client.channel(ctx, id);
  const threadId = rootId || undefined;
  if (channel?.type === "D") return { kind: "direct", id, threadId };
  const place = { id, spaceId: channel?.team_id || undefined, label: channel?.display_name };
  if (threadId) return { ...place, kind: "thread", threadId };
  return { ...place, kind: channel?.type === "G" ? "group" : "channel" };
}

async function senderOf({ ctx, client }: Reader, id: string): Promise<MessageSender> {
  const me = await client.me(ctx);
  const user = id === me.id ? me : await client.user(ctx, id);
  const name = [user?.first_name, user?.last_name].filter(Boolean).join(" ") || undefined;
  return { id, name, username: user?.username, isBot: user?.is_bot === true, isSelf: user === me };
}

function attachmentsOf({ file_ids: ids, metadata }: Post): MessageAttachment[] | undefined {
  if (!ids?.length) return undefined;
  return ids.map((id) => {
    const { name, mime_type: mimeType, size } = metadata?.files?.find((one) => one.id === id) ?? {};
    return { id, kind: attachmentKind(mimeType), filename: name, mimeType, size };
  });
}
