import {
  type AccessToken,
  accessToken,
  type HttpRequest,
  path,
  request,
  requestJson,
} from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import { type Envelope, unwrap } from "./errors.ts";
import type { Settings } from "./options.ts";

type Call = Omit<HttpRequest, "signal">;

/** The Open API. Each call is one request. */
export interface Client {
  readonly appId: string;
  readonly token: AccessToken;
  /** Calls a route under `/open-apis`, and gives its `data`. */
  call<Data>(ctx: AdapterContext, route: string, options?: Call): Promise<Data>;
  /** Every item of a paged list, fetched as it is read. */
  list<Item>(ctx: AdapterContext, route: string, query: Call["query"]): AsyncIterable<Item>;
  /** The bot's own open id, which is asked for once. */
  botId(ctx: AdapterContext): Promise<string>;
  download(ctx: AdapterContext, attachmentId: string): Promise<Response>;
}

interface Page<Item> {
  items?: Item[];
  has_more?: boolean;
  page_token?: string;
}

const PAGE_SIZE = 50;

export function createClient({ appId, appSecret, apiRoot }: Settings): Client {
  const root = `${apiRoot}/open-apis`;
  let botId: string | undefined;
  const token = accessToken(async ({ signal }) => {
    const issued = await unwrap(
      requestJson<Envelope & { tenant_access_token: string; expire: number }>(
        `${root}/auth/v3/tenant_access_token/internal`,
        { signal, json: { app_id: appId, app_secret: appSecret } },
      ),
    );
    return { token: issued.tenant_access_token, expiresInMs: issued.expire * 1000 };
  });

  async function ask<Answer>(ctx: AdapterContext, route: string, options?: Call): Promise<Answer> {
    const { signal } = ctx;
    return token.use(ctx, (bearer) =>
      unwrap(requestJson<Answer & Envelope>(root + route, { ...options, bearer, signal })),
    );
  }

  async function call<Data>(ctx: AdapterContext, route: string, options?: Call): Promise<Data> {
    return (await ask<{ data: Data }>(ctx, route, options)).data;
  }

  return {
    appId,
    token,
    call,
    async *list<Item>(
      ctx: AdapterContext,
      route: string,
      query: Call["query"],
    ): AsyncIterable<Item> {
      let page: Page<Item> = {};
      do {
        const paging = { page_size: PAGE_SIZE, page_token: page.page_token };
        page = await call(ctx, route, { query: { ...query, ...paging } });
        yield* page.items ?? [];
      } while (page.has_more);
    },
    async botId(ctx: AdapterContext): Promise<string> {
      botId ??= (await ask<{ bot: { open_id: string } }>(ctx, "/bot/v3/info")).bot.open_id;
      return botId;
    },
    async download(ctx: AdapterContext, attachmentId: string): Promise<Response> {
      const [messageId = "", type, key = ""] = attachmentId.split("/");
      return request(root + path`/im/v1/messages/${messageId}/resources/${key}`, {
        bearer: await token.get(ctx),
        signal: ctx.signal,
        query: { type },
      });
    },
  };
}
