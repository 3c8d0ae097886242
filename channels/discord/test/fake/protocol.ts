import { HttpRefusal } from "@sendwell/testing";

const EPOCH_MS = 1_420_070_400_000n;

export const TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.Gfake0.not-a-real-token";
export const GUILD_ID = "100000000000000009";
export const ROLES = [
  { id: "100000000000000007", name: "sendwell", tags: { bot_id: "100000000000000001" } },
  { id: "100000000000000008", name: "Staff" },
];
export const USERS = {
  self: { id: "100000000000000001", username: "sendwell", bot: true },
  bot: { id: "100000000000000002", username: "other", bot: true },
  person: { id: "100000000000000003", username: "person", global_name: "A person" },
};

/** An answer in Discord's error format. */
export class Refusal extends HttpRefusal {
  constructor(status: number, code: number, message: string, errors?: object) {
    super(status, { code, message, errors });
  }
}

export function invalidForm(field: string, message: string) {
  const errors = { [field]: { _errors: [{ code: "BASE_TYPE_INVALID", message }] } };
  return new Refusal(400, 50035, "Invalid Form Body", errors);
}

export function tooManyRequests(retryAfterMs: number, global = false) {
  const seconds = retryAfterMs / 1000;
  const bucket = { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": String(seconds) };
  const headers = {
    "retry-after": String(Math.ceil(seconds)),
    "x-ratelimit-scope": global ? "global" : "user",
    ...(global ? { "x-ratelimit-global": "true" } : bucket),
  };
  const body = { message: "You are being rate limited.", retry_after: seconds, global };
  return Response.json(body, { status: 429, headers });
}

/** Ids hold their time, and rise. */
export function snowflakes(clock) {
  let last = 0n;
  return () => {
    const now = (BigInt(Math.floor(clock.now())) - EPOCH_MS) << 22n;
    last = now > last ? now : last + 1n;
    return String(last);
  };
}
