import { HttpError, type HttpRequest, path, request, requestJson } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import type { Channel, User } from "./protocol.ts";

// A username can pass to someone else, and `allowFrom` may go by it.
const REMEMBERED_MS = 300_000;

/** The REST API. Each call is at most one request. */
export interface Client {
  call<Answer>(
    ctx: AdapterContext,
    route: string,
    options?: Omit<HttpRequest, "signal">,
  ): Promise<Answer>;
  download(ctx: AdapterContext, fileId: string): Promise<Response>;
  /** The bot's own account. These three are remembered for some minutes. */
  me(ctx: AdapterContext): Promise<User>;
  /** Gives `undefined` for one that the bot may not see, as does `channel`. */
  user(ctx: AdapterContext, id: string): Promise<User | undefined>;
  channel(ctx: AdapterContext, id: string): Promise<Channel | undefined>;
}

export function createClient({ apiRoot, token: bearer }: Settings): Client {
  const call: Client["call"] = ({ signal }, route, options) =>
    requestJson(apiRoot + route, { ...options, signal, bearer });
  const remembered = new Map<string, unknown>();
  let forgetAt = 0;

  async function lookUp<Answer>(ctx: AdapterContext, route: string): Promise<Answer> {
    if (ctx.clock.now() >= forgetAt) {
      remembered.clear();
      forgetAt = ctx.clock.now() + REMEMBERED_MS;
    }
    const answer = remembered.get(route) ?? (await call(ctx, route));
    remembered.set(route, answer);
    return answer as Answer;
  }

  return {
    call,
    download: ({ signal }, id) => request(apiRoot + path`/files/${id}`, { signal, bearer }),
    me: (ctx) => lookUp(ctx, "/users/me"),
    user: (ctx, id) => lookUp<User>(ctx, path`/users/${id}`).catch(ifHidden),
    channel: (ctx, id) => lookUp<Channel>(ctx, path`/channels/${id}`).catch(ifHidden),
  };
}

/** A `catch` handler that gives `undefined` for what is gone or forbidden, and throws all else. */
export function ifHidden(error: unknown): undefined {
  if (error instanceof HttpError && [403, 404].includes(error.status)) return undefined;
  throw error;
}
