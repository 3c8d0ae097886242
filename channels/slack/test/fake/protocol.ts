import { HttpRefusal } from "@sendwell/testing";

export const TOKEN = "xoxb-1-fake-bot-token";
export const APP_TOKEN = "xapp-1-fake-app-token";
export const SIGNING_SECRET = "fake-signing-secret";
export const TEAM = "T0TEAM";
export const PERSON = "U0ADA";
export const BOT = { user: "U0SENDWELL", bot_id: "B0SENDWELL" };
export const OTHER_BOT = { user: "U0OTHER", bot_id: "B0OTHER" };

export type Params = Record<string, string | undefined>;
export type Method = (params: Params) => Response | Promise<Response>;

/** Slack refuses with HTTP 200 and a code. */
export class Refusal extends HttpRefusal {
  constructor(error: string, details = {}) {
    super(200, { ok: false, error, ...details });
  }
}

export function demand(condition: unknown, error: string): asserts condition {
  if (!condition) throw new Refusal(error);
}

export function ok(fields = {}) {
  return Response.json({ ok: true, ...fields });
}

export function rateLimited(waitMs: number) {
  const headers = { "retry-after": String(Math.ceil(waitMs / 1000)) };
  return Response.json({ ok: false, error: "ratelimited" }, { status: 429, headers });
}

export function page<Item>(items: Item[], { cursor, limit }: Params, maxSize: number) {
  const start = Number(cursor ?? 0);
  const end = start + Math.min(Number(limit ?? 100), maxSize);
  const has_more = end < items.length;
  const response_metadata = { next_cursor: has_more ? String(end) : "" };
  return { items: items.slice(start, end), has_more, response_metadata };
}
