import {
  type AccessToken,
  type HttpRequest,
  path,
  request,
  requestJson,
} from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";

type CallOptions = Pick<HttpRequest, "method" | "query" | "json">;

/** The fields of a `Message` resource that are read. */
export interface ChatMessage {
  name: string;
  sender?: ChatUser;
  createTime?: string;
  lastUpdateTime?: string;
  text?: string;
  argumentText?: string;
  thread?: { name: string };
  threadReply?: boolean;
  clientAssignedMessageId?: string;
  quotedMessageMetadata?: { name: string };
  annotations?: { slashCommand?: { commandName: string } }[];
  attachment?: {
    contentName?: string;
    contentType?: string;
    attachmentDataRef?: { resourceName: string };
    driveDataRef?: { driveFileId: string };
  }[];
}

/** A person or an app. */
export interface ChatUser {
  name: string;
  displayName?: string;
  email?: string;
  type?: "HUMAN" | "BOT";
}

/** The Chat API. Each call is one request, about a resource such as `spaces/A/messages/B`. */
export interface Client {
  call(ctx: AdapterContext, resource: string, options?: CallOptions): Promise<ChatMessage>;
  download(ctx: AdapterContext, resourceName: string): Promise<Response>;
}

export function createClient(apiRoot: string, token: AccessToken): Client {
  const urlOf = (resource: string): string =>
    [apiRoot, "v1", ...resource.split("/").map((segment) => path`${segment}`)].join("/");
  const authorized = async (ctx: AdapterContext): Promise<HttpRequest> => ({
    signal: ctx.signal,
    bearer: await token.get(ctx),
  });
  return {
    call: async (ctx, resource, options) =>
      requestJson(urlOf(resource), { ...options, ...(await authorized(ctx)) }),
    download: async (ctx, resourceName) =>
      request(urlOf(`media/${resourceName}`), {
        query: { alt: "media" },
        ...(await authorized(ctx)),
      }),
  };
}
