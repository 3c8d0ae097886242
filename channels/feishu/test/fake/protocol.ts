import { HttpRefusal } from "@sendwell/testing";

export const APP = { appId: "cli_a1b2c3", appSecret: "fake-app-secret" };
export const BOT_ID = "ou_this_app";

export function ok(data: object = {}): Response {
  return Response.json({ code: 0, msg: "success", data });
}

export function demand(condition: unknown, code: number, msg: string): asserts condition {
  if (!condition) throw new HttpRefusal(400, { code, msg });
}

export function throttled(waitMs: number): Response {
  const headers = { "x-ogw-ratelimit-reset": String(Math.ceil(waitMs / 1000)) };
  const body = { code: 99991400, msg: "request trigger frequency limit" };
  return Response.json(body, { status: 400, headers });
}

/** One request, as a route sees it. `ids` are the variable parts of its path. */
export interface Call {
  ids: string[];
  query: URLSearchParams;
  body: Record<string, never>;
  form?: FormData;
}

/** Handlers by `METHOD /path`, where `*` stands for an id. */
export type Routes = Record<string, (call: Call) => Response | Promise<Response>>;

export function page(items: object[], query: URLSearchParams): Response {
  const size = Number(query.get("page_size") ?? 20);
  demand(size <= 50, 99992402, "field validation failed");
  const end = Number(query.get("page_token") ?? 0) + size;
  const slice = items.slice(end - size, end);
  return ok({ items: slice, has_more: end < items.length, page_token: String(end) });
}
