import { mediaUrl } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type MessageTarget,
  type PlatformMessage,
  type Preparation,
  type ReconcileResult,
  type RenderedUnit,
} from "sendwell/channel-outbound";
import type { ChatMessage, Client } from "./client.ts";
import { toContent } from "./content.ts";
import { classifyError, isRefused, statusOf } from "./errors.ts";
import type { Settings } from "./options.ts";
import { clientId } from "./origin.ts";

/** All that a repeat must keep identical. */
export interface Prepared {
  publishedUrl?: string;
  /** Google takes a quote only with the time of the quoted message's last change. */
  quoted?: { name: string; lastUpdateTime?: string };
}

type Context = MessageSendContext<Prepared>;

/** Creates each message under two keys, a request id and a name of our own, so that it exists once. */
export function createSend(
  client: Client,
  { publishMedia, endpointUrl }: Settings,
): MessageSendAdapter<unknown, Prepared> {
  const findOwn = (ctx: Context): Promise<ChatMessage> =>
    client.call(ctx, `${ctx.message.target.id}/messages/${clientId(ctx)}`);

  async function prepare(ctx: Context, { payload }: RenderedUnit): Promise<Preparation<Prepared>> {
    const { media: [file] = [], replyToId } = payload;
    const data: Prepared = {};
    if (file) data.publishedUrl = await mediaUrl(ctx, file, publishMedia);
    if (replyToId?.startsWith(`${ctx.message.target.id}/messages/`)) {
      const quoted = await client.call(ctx, replyToId).catch(blameTheQuote);
      data.quoted = {
        name: quoted.name,
        lastUpdateTime: quoted.lastUpdateTime ?? quoted.createTime,
      };
    }
    return { data };
  }

  async function send(ctx: Context, { payload }: RenderedUnit): Promise<PlatformMessage> {
    const { target } = ctx.message;
    const { publishedUrl, quoted } = ctx.prepared ?? {};
    const thread = threadOf(target);
    const made = await client
      .call(ctx, `${target.id}/messages`, {
        query: {
          requestId: ctx.idempotencyKey,
          messageId: clientId(ctx),
          messageReplyOption: thread && "REPLY_MESSAGE_FALLBACK_TO_NEW_THREAD",
          "createMessageNotificationOptions.notificationType": payload.silent
            ? "NOTIFICATION_TYPE_SILENT"
            : undefined,
        },
        json: {
          ...toContent(payload, { publishedUrl, endpointUrl }),
          thread,
          quotedMessageMetadata: quoted,
        },
      })
      .catch((error) => {
        if (statusOf(error) === "ALREADY_EXISTS") return findOwn(ctx).catch(itExists);
        if (quoted) blameTheQuote(error);
        throw error;
      });
    return receiptOf(made);
  }

  async function reconcileUnknownSend(ctx: Context): Promise<ReconcileResult> {
    try {
      return { status: "sent", receipt: receiptOf(await findOwn(ctx)) };
    } catch (error) {
      if (!isRefused(error)) throw error;
      return { status: statusOf(error) === "NOT_FOUND" ? "not_sent" : "unresolved" };
    }
  }

  return {
    prepare,
    needsPrepare: ({ payload }) =>
      Boolean(payload.replyToId || payload.media?.some(({ url }) => !url)),
    send,
    edit: (ctx, { subject, payload }) =>
      client.call(ctx, subject.platformMessageId, {
        method: "PATCH",
        query: { updateMask: "text,cardsV2,accessoryWidgets" },
        json: toContent(payload, { endpointUrl }),
      }),
    delete: (ctx, { subject }) => client.call(ctx, subject.platformMessageId, { method: "DELETE" }),
    reconcileUnknownSend,
    classifyError,
  };
}

/** Anything but a thread's name is a key of the caller's own, which starts a thread or joins it. */
function threadOf({ threadId }: MessageTarget): object | undefined {
  if (threadId === undefined) return undefined;
  return threadId.startsWith("spaces/") ? { name: threadId } : { threadKey: threadId };
}

function receiptOf({ name, thread }: ChatMessage): PlatformMessage {
  return { platformMessageId: name, threadId: thread?.name };
}

/** A quote may be gone, edited or in another thread. The core then sends the message without it. */
function blameTheQuote(error: unknown): never {
  if (!isRefused(error)) throw error;
  throw new DeliveryError(`The quote was refused: ${(error as Error).message}`, {
    kind: "not_found",
  });
}

/** However the look-up failed, the message is there, so this must not count as a refusal. */
function itExists(error: Error): never {
  throw new DeliveryError(`The message exists, and cannot be read: ${error.message}`, {
    kind: "transient",
  });
}
