import { mediaUrl } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type RenderedUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Extras, toMessageObject } from "./content.ts";
import { classifyError, isRefusal } from "./errors.ts";
import type { Settings } from "./options.ts";
import {
  quoteTokenEntry,
  quoteTokenKey,
  REPLY_TOKEN_MAX_AGE_MS,
  type ReplyToken,
  replyTokenKey,
} from "./tokens.ts";

/** The route, and all that a repeat must keep identical. The reply token stays in private state. */
export interface Prepared extends Pick<Extras, "quoteToken" | "publishedUrl"> {
  /** Where the reply token is kept. Without this, the unit is pushed. */
  replyKey?: string;
}

interface Accepted {
  sentMessages?: { id: string; quoteToken?: string }[];
}

type Context = MessageSendContext<Prepared>;

/** Replies while the event's token is good, and pushes under a retry key otherwise. */
export function createSend(
  client: Client,
  settings: Settings,
): MessageSendAdapter<unknown, Prepared> {
  const { useReplyTokens, publishMedia, previewImageUrl } = settings;
  const replyKeyOf = (message: Context["message"]): string | undefined =>
    useReplyTokens ? replyTokenKey(message) : undefined;

  async function prepare(ctx: Context, { payload }: RenderedUnit): Promise<Preparation<Prepared>> {
    const { state, message } = ctx;
    const { media: [file] = [], replyToId } = payload;
    const data: Prepared = {};
    if (file && !file.url) data.publishedUrl = await mediaUrl(ctx, file, publishMedia);
    if (replyToId) data.quoteToken = await state.get(quoteTokenKey(message.target.id, replyToId));

    // Whichever route an earlier part took, it has left no token for this one.
    const replyKey = ctx.previousParts.length === 0 ? replyKeyOf(message) : undefined;
    const held = replyKey === undefined ? undefined : await state.get<ReplyToken>(replyKey);
    if (!held || ctx.clock.now() >= held.usableUntil) return { data };
    return {
      data: { ...data, replyKey },
      validUntil: held.usableUntil,
      // A token works once, so it is its own key: a repeat can only deliver or be refused.
      nativeKeyWindowMs: REPLY_TOKEN_MAX_AGE_MS,
    };
  }

  async function send(ctx: Context, { payload }: RenderedUnit): Promise<PlatformMessage> {
    const { replyKey, ...extras } = ctx.prepared ?? {};
    const content = {
      messages: [toMessageObject(payload, { ...extras, previewImageUrl })],
      notificationDisabled: payload.silent,
    };
    const accepted = await (replyKey
      ? reply(client, ctx, replyKey, content)
      : push(client, ctx, content));
    const [sent] = accepted?.sentMessages ?? [];
    if (sent?.quoteToken) {
      const entry = quoteTokenEntry(ctx.message.target.id, sent.id, sent.quoteToken);
      inBackground(ctx.state.set(entry.key, entry.value, { ttlMs: entry.ttlMs }));
    }
    return { platformMessageId: sent?.id };
  }

  return {
    prepare,
    needsPrepare: ({ payload: { media, replyToId } }, message) =>
      Boolean(replyToId || media?.some(({ url }) => !url) || replyKeyOf(message)),
    send,
    classifyError,
    // A quote of our message names it only by id.
    recordSentIds: true,
  };
}

async function reply(
  client: Client,
  ctx: Context,
  key: string,
  content: object,
): Promise<Accepted> {
  const held = await ctx.state.get<ReplyToken>(key);
  if (!held) throw tokenIsSpent();
  try {
    const body = { replyToken: held.token, ...content };
    const accepted = await client.post<Accepted>(ctx, "message/reply", body);
    inBackground(ctx.state.delete(key));
    return accepted;
  } catch (error) {
    if (!isRefusal(error, 400, /invalid reply token/i)) throw error;
    await ctx.state.delete(key);
    throw tokenIsSpent();
  }
}

async function push(client: Client, ctx: Context, content: object): Promise<Accepted | undefined> {
  const body = { to: ctx.message.target.id, ...content };
  try {
    return await client.post<Accepted>(ctx, "message/push", body, ctx.idempotencyKey);
  } catch (error) {
    // An earlier call with this key was accepted, and this is its receipt.
    if (isRefusal(error, 409)) return error.body as Accepted | undefined;
    throw error;
  }
}

/** The core then prepares a push, unless the unit is in doubt: our own call may have spent it. */
function tokenIsSpent(): DeliveryError {
  return new DeliveryError("The reply token is used or has expired", {
    kind: "invalid_payload",
    prepareAgain: true,
  });
}

/** The receipt must not wait for this write or fail with it. A lost one costs a quote or a refusal. */
function inBackground(write: Promise<void>): void {
  write.catch(() => {});
}
