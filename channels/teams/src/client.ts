import {
  type AccessToken,
  accessToken,
  path,
  request,
  requestJson,
  requestOAuthToken,
} from "@sendwell/adapter-kit";
import type { AdapterContext, MessageContext } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import { isConnector, isFileHost, serviceUrlOf } from "./service-urls.ts";
import { conversationIdOf } from "./target.ts";

const SCOPE = "https://api.botframework.com/.default";

/** The answer to a new activity or conversation. */
type Created = { id?: string } | undefined;

/** The Bot Connector API, on `fetch`. Each call is one request. */
export interface Client {
  token: AccessToken;
  /** Adds an activity to the message's conversation. */
  post(ctx: MessageContext, activity: object): Promise<Created>;
  /** Acts on what is at `route` below that conversation's activities. */
  change(
    ctx: MessageContext,
    method: "PUT" | "DELETE",
    route: string,
    json?: object,
  ): Promise<unknown>;
  /** Finds or opens the personal chat with a user, which shows them nothing. */
  openChat(ctx: AdapterContext, userId: string): Promise<Created>;
  download(ctx: AdapterContext, attachmentId: string): Promise<Response>;
}

export function createClient(settings: Settings): Client {
  const { apiRoot, appId, appPassword, tenantId, tokenUrl } = settings;
  const bot = { id: `28:${appId}` };
  const grant = {
    grant_type: "client_credentials",
    client_id: appId,
    client_secret: appPassword,
    scope: SCOPE,
  };
  const token = accessToken((ctx) => requestOAuthToken(ctx, tokenUrl, grant));
  const call = async (
    ctx: AdapterContext,
    method: string,
    url: string,
    json?: object,
  ): Promise<Created> =>
    requestJson(url, { method, json, signal: ctx.signal, bearer: await token.get(ctx) });

  async function activitiesUrl(ctx: MessageContext): Promise<string> {
    const { target } = ctx.message;
    const serviceUrl = await serviceUrlOf(ctx, target.id, apiRoot);
    return serviceUrl + path`/v3/conversations/${conversationIdOf(target)}/activities`;
  }

  /** The activity schema wants these in the body too, and Microsoft's own client sends them. */
  const addressed = ({ message }: MessageContext, activity: object): object => ({
    ...activity,
    from: bot,
    conversation: { id: conversationIdOf(message.target) },
  });

  /** A person's client chose the address, so being in a verified activity does not make it safe. */
  async function download(ctx: AdapterContext, id: string): Promise<Response> {
    const { signal, state } = ctx;
    if (id.startsWith("file/")) {
      const url = await state.get<string>(id);
      if (!url) throw new Error("The file's download link has expired");
      if (isFileHost(url, apiRoot)) return request(url, { signal });
    } else if (isConnector(id, apiRoot) && new URL(id).pathname.includes("/v3/attachments/")) {
      return request(id, { signal, bearer: await token.get(ctx) });
    }
    throw new Error("The file is not held by Teams or SharePoint, so it was not fetched");
  }

  return {
    token,
    post: async (ctx, activity) =>
      call(ctx, "POST", await activitiesUrl(ctx), addressed(ctx, activity)),
    change: async (ctx, method, route, json) =>
      call(ctx, method, (await activitiesUrl(ctx)) + route, json && addressed(ctx, json)),
    openChat: (ctx, userId) =>
      call(ctx, "POST", `${apiRoot}/v3/conversations`, {
        bot,
        members: [{ id: userId }],
        tenantId,
        channelData: { tenant: { id: tenantId } },
      }),
    download,
  };
}
