import { Hono } from "hono";
import type { Sendwell } from "sendwell";

/** Serves every channel's webhook at `/webhooks/<channel>/<account>`, and a health check. */
export function createApp(bot: Sendwell): Hono {
  const app = new Hono();
  // Hand over the request unread, because signatures cover its exact bytes.
  app.all("/webhooks/*", (context) => bot.fetch(context.req.raw));
  app.get("/health", (context) => {
    const healthy = bot.health().every((account) => account.healthy);
    return context.json({ healthy }, healthy ? 200 : 503);
  });
  return app;
}
