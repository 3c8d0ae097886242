import { HttpRefusal } from "@sendwell/testing";
import type { ResponseParameters } from "grammy/types";

/** A file in a multipart request. */
export interface Upload {
  filename: string;
  bytes: Uint8Array;
}

/** Telegram's "no". Thrown anywhere in the fake, it becomes the answer. */
export class Refusal extends HttpRefusal {
  constructor(status: number, description: string, parameters?: ResponseParameters) {
    super(status, { ok: false, error_code: status, description, parameters });
  }
}

export function ok(result: unknown): Response {
  return Response.json({ ok: true, result });
}

export function demand(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Refusal(400, `Bad Request: ${problem}`);
}

export function tooManyRequests(waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  return new Refusal(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
}

const JSON_FIELDS =
  /^(media|caption_entities|reply_markup|reply_parameters|disable_notification|message_thread_id)$/;

/** Reads a JSON or multipart call. `Request.formData` refuses the terse headers that Telegram takes. */
export async function readParams(request: Request): Promise<Record<string, unknown>> {
  const boundary = /boundary=(.+)/.exec(request.headers.get("content-type") ?? "")?.[1];
  if (!boundary) return JSON.parse((await request.text()) || "{}");

  const params: Record<string, unknown> = {};
  const body = Buffer.from(await request.arrayBuffer()).toString("latin1");
  for (const part of `\r\n${body}`.split(`\r\n--${boundary}`).slice(1, -1)) {
    const headEnd = part.indexOf("\r\n\r\n");
    const head = Buffer.from(part.slice(0, headEnd), "latin1").toString();
    const bytes = Buffer.from(part.slice(headEnd + 4), "latin1");
    const [, name = "", filename] = /name="(.+?)"(?:; ?filename="?([^";\r]*))?/.exec(head) ?? [];
    if (filename !== undefined) params[name] = { filename, bytes: new Uint8Array(bytes) };
    else params[name] = JSON_FIELDS.test(name) ? JSON.parse(String(bytes)) : String(bytes);
  }
  return params;
}
