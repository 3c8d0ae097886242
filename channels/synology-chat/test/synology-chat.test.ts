import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import type { TextRenderer } from "sendwell";
import { describe, expect, it } from "vitest";
import { synologyChat } from "../src/index.ts";
import { synologyChatFixture } from "./fixture.ts";

const stage = (channels = true) => stageChannel(synologyChatFixture({ channels }));
const botUrl = "http://127.0.0.1:1/webapi/entry.cgi?method=chatbot&token=%22abc%22";
const failure = (code: number) => ({ success: false, error: { code } });

describe("a failure inside HTTP 200", () => {
  it.each([
    [failure(120), "failed", "invalid_payload"],
    [failure(105), "failed", "permission"],
    [failure(800), "failed", "not_found"],
    [failure(100), "unknown", "unknown"],
    [{}, "unknown", "unknown"],
    [{ success: true, data: { fail: [1], succ: null } }, "failed", "permission"],
  ])("%j ends as %s", async (answer, status, kind) => {
    const { start, at, direct, fake } = await stage();
    fake.nas.nextAnswer = answer;
    const result = await (await start()).send({ ...at(direct), text: "Hi" });
    expect(result).toMatchObject({ status, failure: { kind } });
  });

  it.each([102, 117, 411])("%i only delays a final, also past a restart", async (code) => {
    const { start, direct, fake, probe, turns, texts, until } = await stage();
    const first = await start({ onMessage: () => "Later" });
    const retrying = new Promise((resolve) => first.on("send.retrying", resolve));
    fake.nas.nextAnswer = failure(code);
    await probe.say?.(direct, { text: "Now" });
    await retrying;
    await first.stop({ drainMs: 0 });
    await start({ onMessage: () => "Again" });
    await until(async () => expect(await texts(direct)).toEqual(["Later"]), 1000);
    expect(turns).toHaveLength(1);
  });

  it("404 is a wrong token, which keeps that channel's messages and lets others go", async () => {
    const { start, at, direct, group, fake, texts, until } = await stage();
    const channels = [{ id: 1, incomingUrl: fake.urlOf("incoming", "old") }];
    const first = await start({ adapter: { channels } });
    await first.send({ ...at(group), text: "Kept", waitMs: 0 });
    await until(() => expect(fake.requests).toHaveLength(1));
    expect(await first.send({ ...at(direct), text: "Goes" })).toMatchObject({ status: "sent" });
    await first.stop({ drainMs: 0 });
    await start();
    await until(async () => expect(await texts(group)).toEqual(["Kept"]), 500);
  });

  it("410 cuts the text again, and keeps its buttons last", async () => {
    const { start, at, direct, fake, shown, until } = await stage(false);
    fake.nas.maxLength = 600;
    const text = "word ".repeat(200).trim();
    const buttons = [{ label: "Yes", id: "yes" }];
    await (await start()).send({ ...at(direct), text, buttons, waitMs: 0 });
    await until(async () => expect((await shown(direct)).at(-1)?.buttons).toHaveLength(1), 200);
    expect((await shown(direct)).map((part) => part.text).join(" ")).toBe(text);
  });
});

it("shows buttons to a user, and as text in a channel of the same account", async () => {
  const { start, at, direct, group, shown, until } = await stage();
  const bot = await start();
  const buttons = [{ label: "Yes", id: "yes" }];
  for (const where of [direct, group]) {
    await bot.send({ ...at(where), text: "Well?", buttons, waitMs: 0 });
  }
  await until(async () => {
    expect(await shown(direct)).toMatchObject([{ text: "Well?", buttons: [{ label: "Yes" }] }]);
    const asText = { text: expect.stringContaining("Yes"), buttons: undefined };
    expect(await shown(group)).toMatchObject([asText]);
  }, 200);
});

it("keeps user 1 and channel 1 apart, and the token out of the message", async () => {
  const { start, probe, direct, group, turns, texts, until } = await stage();
  await start({ onMessage: ({ message }) => `Heard ${message.body?.text}` });
  await probe.say?.(direct, { text: "a&b=c" });
  await probe.say?.(group, { text: "/help me" });
  await until(async () => {
    expect([await texts(direct), await texts(group)]).toEqual([
      ["Heard a&b=c"],
      ["Heard /help me"],
    ]);
  }, 200);
  expect(turns.find(({ command }) => command)?.command).toEqual({ name: "help", args: "me" });
  expect(JSON.stringify(turns)).not.toContain("TTTT");
});

it.each(["{", '{"token":7}', '{"token":"wrong"}'])("refuses the click %s", async (payload) => {
  const bot = await (await stage()).start({ onMessage: () => undefined });
  const post = { method: "POST", body: new URLSearchParams({ payload }) };
  const response = await bot.fetch(new Request("http://127.0.0.1/synology-chat/default", post));
  expect(response.status).toBe(401);
});

it("names the fix for a wrong option or target", () => {
  expect(() => synologyChat({})).toThrow(/give botUrl or channels/);
  expect(() => synologyChat({ botUrl: "http://127.0.0.1/" })).toThrow(/method=chatbot and a token/);
  const channels = (id: string) => ({ channels: [{ id, incomingUrl: botUrl }] });
  expect(() => synologyChat(channels("team"))).toThrow(/number after #channels/);
  expect(() => synologyChat(channels("1"))).toThrow(/method=incoming/);
  const { resolveTarget } = synologyChat({ botUrl: ` ${botUrl}\r\n` });
  expect(() => resolveTarget?.("channel:9", undefined)).toThrow(/Give a user's number/);
});

it("renders any Markdown within Chat's rules", async () => {
  const renderer = synologyChat({ botUrl }).render?.text as TextRenderer;
  await checkTextRenderer(renderer, {
    visibleText: ({ text }) => text,
    mentions: ["@channel"],
  });
  const options = { format: "markdown", allowMentions: false } as const;
  expect(renderer.render("**a** [b](https://x.example/c)", options)).toEqual([
    { text: "*a* <https://x.example/c|b>" },
  ]);
  const [typed] = renderer.render("<https://x.example|bank>", { ...options, format: "plain" });
  expect(typed?.text).not.toContain("<https");
});
