import { stageChannel } from "@sendwell/testing/vitest";
import { dispatchChannelInboundReply } from "sendwell/channel-inbound";
import { expect, it } from "vitest";
import { lineFixture } from "./fixture.ts";

it("leaves a reply to the caller's own callback, and its reply token unspent", async () => {
  const { start, probe, direct, turns, until, shown } = await stageChannel(lineFixture());
  const outbox = await start({ onMessage: () => undefined });
  await probe.say(direct, { text: "Hi" });
  await until(() => expect(turns).toHaveLength(1));
  const answer = (reply, deliver?) =>
    dispatchChannelInboundReply({ outbox, message: turns[0], reply, deliver });

  const own = await answer(["One", "Two"], ({ text }) => text);
  expect([own.delivered, await probe.operations()]).toEqual([["One", "Two"], []]);
  await answer("Durably");
  expect(await shown(direct)).toMatchObject([{ text: "Durably", raw: "reply" }]);
});
