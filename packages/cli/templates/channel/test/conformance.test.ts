import { describeChannel, stageChannel } from "@sendwell/testing/vitest";
import { expect, test } from "vitest";
import { acmeChatFixture } from "./fixture.ts";

// A proof of each thing that the adapter declares, and the checks that every channel must pass.
// Those for what it does not declare are skipped.
describeChannel("Acme Chat", acmeChatFixture);

// Test what is particular to your platform like this.
test("formatting is applied, and text that only looks like it is kept", async () => {
  const { start, at, direct, texts } = await stageChannel(acmeChatFixture);
  const bot = await start();
  await bot.send({ ...at(direct), text: "**Done:** List<String> in C:\\temp, 2*3*4" });
  expect(await texts(direct)).toEqual(["Done: List<String> in C:\\temp, 2*3*4"]);
});
