import { conformanceChecks } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { googleChatFixture } from "./fixture.ts";

// The whole conformance suite runs on the fourth way, by project number.
describe.each(["endpointUrl", "addOn", "pubSub"])("events by %s", (connection) => {
  const checks = conformanceChecks(googleChatFixture({ connection }));
  it.each(["missingSignature", "wrongSignature", "oversizedWebhook", "redelivery"])(
    "pass the check %s",
    async (name) => {
      expect(await checks.find((one) => one.name === name).run()).toEqual({
        name,
        status: "proved",
      });
    },
  );
});

describe("another app answers each failure notice with one of its own", () => {
  it.for([
    ["bots are ignored", false, false, "bot", 1],
    ["bots are ignored, and it is tagged", false, true, "failure_echo", 1],
    ["bots are allowed, and it is tagged", true, true, "failure_echo", 1],
    ["bots are allowed, and only the limit on bot turns can tell", true, false, "bot_loop", 3],
  ])("which stops when %s", async ([, allowBots, isTagged, reason, notices]) => {
    const s = await stageChannel(googleChatFixture());
    const onMessage = () => Promise.reject(new Error("The model is down"));
    const bot = await s.start({ allowBots, maxBotTurns: 2, onMessage });
    const reasons = [];
    bot.on("receive.dropped", (drop) => reasons.push(drop.reason));
    bot.on("send.sent", async () => {
      const { text, hidden } = (await s.shown(s.group)).at(-1);
      await s.probe.say(s.group, { text, from: "bot", hidden: isTagged ? hidden : undefined });
    });
    await s.probe.say(s.group, { text: "Hello" });
    await s.until(() => expect(reasons).toEqual([reason]), 200);
    expect(await s.shown(s.group)).toHaveLength(notices);
  });
});
