import { testBot } from "@sendwell/testing";
import { expect, onTestFinished, test } from "vitest";
import { onMessage } from "../src/on-message.ts";

test("repeats what it is told, and waves on a click", async () => {
  const chat = await testBot({ onMessage });
  onTestFinished(() => chat.stop());

  const [reply] = await chat.say("hello");
  expect(reply?.text).toBe("**You said:** hello");

  const [wave] = await chat.click("Wave");
  expect(wave?.text).toBe("👋");
});
