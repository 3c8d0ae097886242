import { expect, it } from "vitest";
import { setUp } from "./setting.ts";

it("stores every part of a silent fallback before the first goes, so a restart sends all", async () => {
  const { at, start, direct, probe, clock, shown } = await setUp();
  // Telegram refuses this much markup, so the links follow the text in parts of their own.
  const urls = Array.from({ length: 10 }, (_, n) => `https://example.com/${`${n}`.repeat(1000)}`);
  const text = urls.map((url) => `[link](${url})`).join(" ");
  await probe.inject({ kind: "rate_limit", skip: 1, retryAfterMs: 600_000 });
  const first = await start();
  const limited = Promise.withResolvers();
  first.on("send.retrying", ({ failure }) => failure.kind === "rate_limit" && limited.resolve());
  const { intentId } = await first.send({ ...at(direct), text, silent: true, waitMs: 0 });
  await limited.promise;
  const { units } = (await first.intent(intentId)).batch;
  await first.stop({ drainMs: 0 });
  expect([units.length, await shown(direct)]).toEqual([4, []]);

  clock.skip(600_000);
  const { receipt } = await (await start()).result(intentId);
  const messages = await shown(direct);
  expect(messages.map(({ silent }) => silent)).toEqual([true, true, true, true]);
  expect(messages.flatMap((one) => one.text.match(/https\S+/g) ?? [])).toEqual(urls);
  expect(receipt.platformMessageIds).toEqual(messages.map(({ id }) => id));
});
