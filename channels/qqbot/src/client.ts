import {
  type AccessToken,
  accessToken,
  type HttpRequest,
  request,
  requestJson,
} from "@sendwell/adapter-kit";
import { type AdapterContext, SendwellError } from "sendwell/channel-outbound";
import { unwrap } from "./errors.ts";
import type { Settings } from "./options.ts";

type Call = Pick<HttpRequest, "method" | "json">;

/** The Open Platform's API. Each call is one request. */
export interface Client {
  readonly token: AccessToken;
  call<Answer>(ctx: AdapterContext, route: string, options?: Call): Promise<Answer>;
  download(ctx: AdapterContext, attachmentId: string): Promise<Response>;
}

const FILE_HOSTS = /\.(qq\.com|qq\.com\.cn|qpic\.cn|ugcimg\.cn)$/;

export function createClient({ appId, appSecret, apiRoot, tokenRoot }: Settings): Client {
  const token = accessToken(async ({ signal }) => {
    const issued = await unwrap(
      requestJson<{ access_token: string; expires_in: string | number }>(
        `${tokenRoot}/app/getAppAccessToken`,
        { signal, json: { appId, clientSecret: appSecret } },
      ),
    );
    return { token: issued.access_token, expiresInMs: Number(issued.expires_in) * 1000 };
  });

  return {
    token,
    call: <Answer>(ctx: AdapterContext, route: string, options?: Call): Promise<Answer> =>
      token.use(ctx, (current) => {
        const headers = { authorization: `QQBot ${current}` };
        const { signal } = ctx;
        return unwrap(requestJson<Answer>(apiRoot + route, { ...options, headers, signal }));
      }),
    async download({ signal }: AdapterContext, address: string): Promise<Response> {
      const { hostname, origin } = new URL(address);
      if (FILE_HOSTS.test(hostname) || origin === new URL(apiRoot).origin) {
        return request(address, { signal });
      }
      throw new SendwellError("media_unavailable", `${hostname} is not one of QQ's file hosts.`);
    },
  };
}
