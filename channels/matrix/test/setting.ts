import { stageChannel } from "@sendwell/testing/vitest";
import { USERS } from "./fake/protocol.ts";
import { matrixFixture } from "./fixture.ts";

/** A fake homeserver without rate limits. */
export async function setUp({ encrypted = false } = {}) {
  const stage = await stageChannel(matrixFixture({ rateLimits: false, encrypted }));
  const { rooms, keys } = stage.fake;
  return {
    ...stage,
    heard: () => stage.turns.map(({ body }) => body?.text),
    listen: (options = {}) => stage.start({ onMessage: () => undefined, ...options }),
    /** A person's event, exactly as given. */
    write: ({ id }, content, type = "m.room.message") =>
      rooms.append(id, { type, sender: USERS.person, content }),
    /** The options of a new login, which is a new device. */
    logInAgain: () => ({ accessToken: keys.addDevice(USERS.self, "syt_another").token }),
  };
}

export function next(bot, name: string) {
  return new Promise((resolve) => bot.on(name, resolve));
}

/** Sends into a fault, and stops the bot before it tries again. Gives a way to see it through. */
export async function leaveInDoubt({ probe, group, at, start, until, clock }, kind: string) {
  const send = (bot) => bot.send({ ...at(group), text: "Once", idempotencyKey: "k", waitMs: 0 });
  const first = await start();
  await probe.inject({ kind, times: 100 });
  const failed = next(first, "send.retrying");
  await send(first);
  await failed;
  await first.stop({ drainMs: 0 });
  await probe.clearFaults();

  return async (status: string, { afterMs = 0, adapter = {} } = {}) => {
    clock.skip(afterMs);
    const bot = await start({ adapter });
    await until(async () => {
      const result = await send(bot);
      if (result.status !== status) throw new Error(`It is ${JSON.stringify(result)}`);
    }, 2000);
  };
}
