import { type HttpRequest, requestJson } from "@sendwell/adapter-kit";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import { explained } from "./errors.ts";
import type { Login } from "./login.ts";
import type { Settings } from "./options.ts";

// A login can change hands, so its id is not kept for long.
const LOGIN_KEPT_MS = 3_600_000;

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
    if (!chat.startsWith("#")) return chat;
    const known = await ctx.state.get<string>(`login:${chat}`);
    if (known) return known;
    const [user] = await call<{ id: string }>(ctx, "/users", { query: { login: chat.slice(1) } });
    if (!user) throw new DeliveryError(`Twitch has no channel ${chat}`, { kind: "not_found" });
    await ctx.state.set(`login:${chat}`, user.id, { ttlMs: LOGIN_KEPT_MS });
    return user.id;
  }

  return { call, broadcasterId };
}
