import { stageChannel } from "@sendwell/testing/vitest";
import { telegramFixture } from "./fixture.ts";

/** A fake Telegram, without flood control unless it is asked for. */
export async function setUp(options = {}) {
  const stage = await stageChannel(telegramFixture({ rateLimits: false, ...options }));
  return {
    ...stage,
    /** The calls of one Bot API method so far. */
    calls: (method: string) =>
      stage.fake.server.requests.filter(({ url }) => url.pathname.endsWith(`/${method}`)),
  };
}
