import { type HttpRequest, requestJson } from "@sendwell/adapter-kit";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import { explained } from "./errors.ts";
import type { Login } from "./login.ts";
import { isLogin, type Settings } from "./options.ts";

/** The Helix API, one request a call. */
export interface Helix {
  /** Gives the answer's `data`. */
  call<Item>(ctx: AdapterContext, path: string, request: HelixRequest): Promise<Item[]>;
  /** The broadcaster's id, for an id or a `#login`. */
  broadcasterId(ctx: AdapterContext, chat: string): Promise<string>;
}

type HelixRequest = Pick<HttpRequest, "method" | "query" | "json">;

export function createHelix({ apiRoot, clientId }: Settings, login: Login): Helix {
  async function call<Item>(
    ctx: AdapterContext,
    path: string,
    request: HelixRequest,
  ): Promise<Item[]> {
    const bearer = await login.get(ctx);
    try {
      const answer = await requestJson<{ data: Item[] } | undefined>(apiRoot + path, {
        ...request,
        signal: ctx.signal,
        bearer,
        headers: { "client-id": clientId },
      });
      return answer?.data ?? [];
    } catch (error) {
      throw explained(error, ctx.clock.now());
    }
  }

  async function broadcasterId(ctx: AdapterContext, chat: string): Promise<string> {
    if (!isLogin(chat)) return chat;
    const [user] = await call<{ id: string }>(ctx, "/users", { query: { login: chat.slice(1) } });
    if (!user) throw new DeliveryError(`Twitch has no channel ${chat}`, { kind: "not_found" });
    return user.id;
  }

  return { call, broadcasterId };
}
