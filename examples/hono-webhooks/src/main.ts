import { serve } from "@hono/node-server";
import { telegram } from "@sendwell/telegram";
import { createSendwell } from "sendwell";
import { createApp } from "./app.ts";

const { TELEGRAM_BOT_TOKEN: token = "", TELEGRAM_WEBHOOK_SECRET: secret = "" } = process.env;
const { TELEGRAM_API_ROOT: apiRoot, PUBLIC_URL, PORT = "3000" } = process.env;
const url = PUBLIC_URL && new URL("/webhooks/telegram/default", PUBLIC_URL).href;

const bot = createSendwell({
  channels: [telegram({ token, apiRoot, webhook: { secret, url } })],
  onMessage: ({ message }) => `You said: ${message.body?.text}`,
});
await bot.start();
const server = serve(
  { fetch: createApp(bot).fetch, hostname: "127.0.0.1", port: Number(PORT) },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}`),
);

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => server.close(() => bot.stop()));
}
