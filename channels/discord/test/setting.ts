import { stageChannel } from "@sendwell/testing/vitest";
import { expect } from "vitest";
import { discordFixture } from "./fixture.ts";

/** A fake Discord, without rate limits unless they are asked for. */
export async function setUp({ rateLimits = false } = {}) {
  const stage = await stageChannel(discordFixture({ rateLimits }));
  const { greetings } = stage.fake.gateway;
  return {
    ...stage,
    heard: () => stage.turns.map(({ body }) => body?.text),
    /** Starts a bot, and waits until it has greeted the gateway. */
    async listen(options = {}) {
      const before = greetings.length;
      const bot = await stage.start({ onMessage: () => undefined, ...options });
      await stage.until(() => expect(greetings.length).toBeGreaterThan(before));
      return bot;
    },
  };
}
