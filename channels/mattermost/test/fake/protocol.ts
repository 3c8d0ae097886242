import { HttpRefusal } from "@sendwell/testing";

export const TOKEN = "fakebottoken0123456789abcd";
export const TEAM = idOf("team");
export const GROUPS = ["developers", "on_call.eu"];
export const USERS = {
  self: { id: idOf("self"), username: "sendwell", is_bot: true },
  bot: { id: idOf("bot"), username: "other-bot", is_bot: true },
  person: { id: idOf("person"), username: "ada", first_name: "Ada", last_name: "L" },
};

/** Every id is 26 letters and digits. */
export function idOf(kind: string, serial = 0) {
  return kind + String(serial).padStart(26 - kind.length, "0");
}

/** An error as the API gives it. */
export class Refusal extends HttpRefusal {
  constructor(status: number, id: string) {
    super(status, { id, message: id, status_code: status });
  }
}

export function demand(condition: unknown, status: number, id: string): asserts condition {
  if (!condition) throw new Refusal(status, id);
}

export function permit(condition: unknown): asserts condition {
  demand(condition, 403, "api.context.permissions.app_error");
}

/** The limiter stands in front of the API, and answers in plain text. */
export function rateLimited(waitMs: number) {
  const headers = { "retry-after": String(Math.ceil(waitMs / 1000)) };
  return new Response("limit exceeded\n", { status: 429, headers });
}
