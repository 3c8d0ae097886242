import { Api, type RawApi } from "grammy";
import type { UserFromGetMe } from "grammy/types";
import type { AdapterContext, MessageTarget } from "sendwell/channel-outbound";

/** The arguments of a Bot API method. */
export type Params<Method extends keyof RawApi> = Parameters<RawApi[Method]>[0];

type CallContext = Pick<AdapterContext, "signal">;

/** The Bot API. Each call is one request: grammY retries nothing unless a plugin is added. */
export interface Client {
  call<Method extends keyof RawApi>(
    ctx: CallContext,
    method: Method,
    params: Params<Method>,
  ): ReturnType<RawApi[Method]>;
  /** The bot's own account, which is asked for once. */
  me(ctx: CallContext): Promise<UserFromGetMe>;
  download(ctx: CallContext, fileId: string): Promise<Response>;
}

export function createClient(token: string, apiRoot: string): Client {
  const { raw } = new Api(token, { apiRoot });
  let me: UserFromGetMe | undefined;
  // grammY takes Node's AbortSignal, but its types name a polyfill's.
  const call: Client["call"] = (ctx, method, params) =>
    Reflect.apply(raw[method], raw, [params, ctx.signal]);

  return {
    call,
    async me(ctx: CallContext): Promise<UserFromGetMe> {
      me ??= await raw.getMe(ctx.signal as Params<"getMe">);
      return me;
    },
    async download(ctx: CallContext, fileId: string): Promise<Response> {
      const file = await call(ctx, "getFile", { file_id: fileId });
      return fetch(`${apiRoot}/file/bot${token}/${file.file_path}`, { signal: ctx.signal });
    },
  };
}

/** Starts the `threadId` of one person's talk with a channel, which is no forum topic. */
export const DIRECT_TOPIC = "direct:";

/** A target as the Bot API names it. */
export function chatOf({ id, threadId }: MessageTarget): {
  chat_id: string;
  message_thread_id?: number;
  direct_messages_topic_id?: number;
} {
  if (threadId?.startsWith(DIRECT_TOPIC)) {
    return { chat_id: id, direct_messages_topic_id: Number(threadId.slice(DIRECT_TOPIC.length)) };
  }
  return { chat_id: id, message_thread_id: threadId ? Number(threadId) : undefined };
}
