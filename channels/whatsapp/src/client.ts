import { type HttpRequest, path, request, requestJson } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

type Call = Pick<HttpRequest, "json" | "body">;

/** The Graph API, for one business number. */
export interface Client {
  /** Makes one request. */
  post<Answer>(ctx: AdapterContext, edge: "messages" | "media", call: Call): Promise<Answer>;
  download(ctx: AdapterContext, mediaId: string): Promise<Response>;
}

export function createClient({ apiRoot, accessToken: bearer, phoneNumberId }: Settings): Client {
  return {
    post: ({ signal }, edge, call) =>
      requestJson(`${apiRoot}/${phoneNumberId}/${edge}`, { ...call, bearer, signal }),
    async download({ signal }: AdapterContext, mediaId: string): Promise<Response> {
      // The address lasts five minutes, so it is asked for each time.
      const route = apiRoot + path`/${mediaId}`;
      const { url } = await requestJson<{ url: string }>(route, { bearer, signal });
      return request(url, { bearer, signal });
    },
  };
}
