import {
  type AccessToken,
  accessToken,
  path,
  request,
  requestJson,
  requestOAuthToken,
} from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

/** The Messaging API, on `fetch`: LINE's own client cannot abort a call at its deadline. */
export interface Client {
  /** Absent where the token is configured, and so cannot be renewed. */
  issued: AccessToken | undefined;
  post<Answer>(ctx: AdapterContext, route: string, json: object, key?: string): Promise<Answer>;
  download(ctx: AdapterContext, messageId: string): Promise<Response>;
}

export function createClient(settings: Settings): Client {
  const { apiRoot, dataApiRoot, channelId, channelSecret, channelAccessToken } = settings;
  const issued = channelId === undefined ? undefined : statelessToken(channelId);
  const token = async (ctx: AdapterContext): Promise<string | undefined> =>
    channelAccessToken ?? issued?.get(ctx);

  function statelessToken(id: string): AccessToken {
    const grant = { grant_type: "client_credentials", client_id: id, client_secret: channelSecret };
    return accessToken((ctx) => requestOAuthToken(ctx, `${apiRoot}/oauth2/v3/token`, grant));
  }

  return {
    issued,
    post: async (ctx, route, json, key) =>
      requestJson(`${apiRoot}/v2/bot/${route}`, {
        signal: ctx.signal,
        bearer: await token(ctx),
        headers: { "x-line-retry-key": key },
        json,
      }),
    async download(ctx: AdapterContext, messageId: string): Promise<Response> {
      const url = dataApiRoot + path`/v2/bot/message/${messageId}/content`;
      const response = await request(url, { signal: ctx.signal, bearer: await token(ctx) });
      if (response.status !== 202) return response;
      await response.body?.cancel();
      throw new Error("LINE is still preparing the file. Try again later");
    },
  };
}
