import { mediaUrl, path } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type RenderedUnit,
  type StoredMedia,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { fitsInline, toContent } from "./content.ts";
import { classifyError } from "./errors.ts";
import { closeStream } from "./live.ts";
import type { Settings } from "./options.ts";
import { reactionId } from "./reactions.ts";
import { isUser } from "./target.ts";

/** What a repeat must keep identical. */
export interface Prepared {
  publishedUrl?: string;
}

type Context = MessageSendContext<Prepared>;

/** Makes one activity of each unit, so that each has an id of its own in the receipt. */
export function createSend(
  client: Client,
  settings: Settings,
): MessageSendAdapter<unknown, Prepared> {
  async function prepare(ctx: Context, { payload }: RenderedUnit): Promise<Preparation<Prepared>> {
    const file = payload.media?.find(needsPublishing);
    if (isUser(ctx.message.target.id)) await moveToChat(ctx);
    return { data: { publishedUrl: file && (await mediaUrl(ctx, file, settings.publishMedia)) } };
  }

  /** The core keeps the chat as the user's alias, so messages to either share one lane. */
  async function moveToChat(ctx: Context): Promise<never> {
    if (!settings.tenantId) {
      const problem = "Sending to a user's id needs the tenantId option. Or give the chat's id";
      throw new DeliveryError(problem, { kind: "invalid_payload" });
    }
    const chat = await client.openChat(ctx, ctx.message.target.id);
    throw new DeliveryError("A user is written to in their personal chat", {
      kind: "not_found",
      movedTo: chat?.id,
      isAlias: true,
    });
  }

  async function send(ctx: Context, { payload }: RenderedUnit): Promise<PlatformMessage> {
    const { kind, threadId } = ctx.message.target;
    const [file] = payload.media ?? [];
    const made = await client.post(ctx, toContent(payload, file && (await urlOf(ctx, file))));
    // A post in a channel starts a thread.
    return { platformMessageId: made?.id, threadId: kind === "channel" ? made?.id : threadId };
  }

  async function edit(ctx: Context, { subject, payload }: SubjectUnit): Promise<void> {
    const id = subject.platformMessageId;
    const content = toContent({ ...payload, replyToId: payload.replyToId ?? subject.replyToId });
    const outcome = await closeStream(client, ctx, subject, content);
    if (outcome === "stopped") {
      // The core then sends the answer afresh, and removes what was streamed.
      throw new DeliveryError("The reader stopped the stream", { kind: "not_found" });
    }
    if (outcome === "over") await client.change(ctx, "PUT", path`/${id}`, { ...content, id });
  }

  return {
    prepare,
    needsPrepare: ({ payload }, { target }) =>
      isUser(target.id) || Boolean(payload.media?.some(needsPublishing)),
    send,
    edit,
    async delete(ctx: Context, { subject }: SubjectUnit): Promise<void> {
      await closeStream(client, ctx, subject);
      await client.change(ctx, "DELETE", path`/${subject.platformMessageId}`);
    },
    react(ctx: Context, { subject, payload: { reaction } }: SubjectUnit): Promise<unknown> {
      const route = path`/${subject.platformMessageId}/reactions/${reactionId(reaction?.emoji ?? "")}`;
      return client.change(ctx, reaction?.remove ? "DELETE" : "PUT", route);
    },
    classifyError,
    // A quote of our message, or a thread under it, names it only by id.
    recordSentIds: true,
  };
}

function needsPublishing(file: StoredMedia): boolean {
  return !file.url && !fitsInline(file);
}

async function urlOf(ctx: Context, file: StoredMedia): Promise<string | undefined> {
  if (!fitsInline(file)) return file.url ?? ctx.prepared?.publishedUrl;
  const bytes = Buffer.from(await ctx.readMedia(file));
  return `data:${file.mimeType};base64,${bytes.toString("base64")}`;
}
