import { postgresStore } from "@sendwell/postgres";
import { telegram } from "@sendwell/telegram";
import { createSendwell, type Invocation } from "sendwell";
import { safeEqual } from "sendwell/channel-inbound";

function required(name: string): string {
  const value = process.env[name]?.trim();
  if (value) return value;
  throw new Error(`Set ${name}.`);
}

const cronSecret = required("CRON_SECRET");

// Nobody calls start(). The bot runs while an invocation needs it, and holds nothing in between.
const bot = createSendwell({
  channels: [
    telegram({
      token: required("TELEGRAM_BOT_TOKEN"),
      webhook: { secret: required("TELEGRAM_WEBHOOK_SECRET") },
      apiRoot: process.env.TELEGRAM_API_ROOT,
    }),
  ],
  store: postgresStore({ url: required("DATABASE_URL") }),
  onMessage: ({ message }) => `You said: ${message.body?.text}`,
});

/** Mount it at `/telegram/default`. It answers once the event is stored, and replies afterwards. */
export function webhook(request: Request, invocation: Invocation): Promise<Response> {
  return bot.fetch(request, invocation);
}

/** Call it every minute. It sends retries, scheduled messages and whatever a dead function left. */
export async function cron(request: Request): Promise<Response> {
  const isOurs = safeEqual(request.headers.get("authorization") ?? "", `Bearer ${cronSecret}`);
  return isOurs ? Response.json(await bot.drain()) : new Response(null, { status: 401 });
}
