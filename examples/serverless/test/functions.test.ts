import { hasPostgres, startPostgres } from "@sendwell/postgres/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";

const HOUR_MS = 3_600_000;

test.runIf(hasPostgres("the serverless example"))(
  "a webhook replies after its response, and the cron sends what had to wait",
  { timeout: 120_000 },
  async () => {
    const [server, fake] = await Promise.all([
      startPostgres(),
      startFakeTelegram({ webhook: true }),
    ]);
    onTestFinished(async () => {
      vi.useRealTimers();
      await Promise.all([server.stop(), fake.stop()]);
    });
    vi.stubEnv("DATABASE_URL", server.url);
    vi.stubEnv("TELEGRAM_API_ROOT", fake.options.apiRoot);
    vi.stubEnv("TELEGRAM_BOT_TOKEN", fake.options.token);
    vi.stubEnv("TELEGRAM_WEBHOOK_SECRET", fake.options.webhook.secret);
    vi.stubEnv("CRON_SECRET", "tick");
    const { webhook, cron } = await import("../src/functions.ts");
    const chat = await fake.probe.conversation("direct");
    const shown = () => fake.platform.ledger.visible(chat.id).map(({ text }) => text);
    const tick = (secret) =>
      cron(
        new Request("http://127.0.0.1/cron", { headers: { authorization: `Bearer ${secret}` } }),
      );
    async function say(text) {
      await fake.probe.say(chat, { text });
      const request = await fake.probe.webhook.lastRequest(
        "http://127.0.0.1/telegram/default",
        "valid",
      );
      const waitUntil = vi.fn();
      expect((await webhook(request, { waitUntil })).status).toBe(200);
      await waitUntil.mock.calls[0][0];
    }

    await say("hello");
    expect(shown()).toEqual(["You said: hello"]);

    await fake.probe.inject({ kind: "rate_limit", retryAfterMs: HOUR_MS });
    await say("again");
    expect(await (await tick("tick")).json()).toEqual({ outbound: 1, inbound: 0 });

    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * HOUR_MS, shouldAdvanceTime: true });
    expect((await tick("wrong")).status).toBe(401);
    expect(shown()).toHaveLength(1);
    expect(await (await tick("tick")).json()).toEqual({ outbound: 0, inbound: 0 });
    expect(shown()).toEqual(["You said: hello", "You said: again"]);
  },
);
