import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { type TestBotOptions, testBot } from "../src/index.ts";

async function start(options: TestBotOptions) {
  const chat = await testBot(options);
  onTestFinished(chat.stop);
  return chat;
}

const texts = (messages: { text: string }[]) => messages.map(({ text }) => text);

test("a message gives the replies of its own turn", async () => {
  const chat = await start({ onMessage: ({ message }) => `**${message.body?.text}**` });
  const replies = await Promise.all([chat.say("one"), chat.say("two")]);
  expect(replies.map(texts)).toEqual([["**one**"], ["**two**"]]);
});

test("it waits for a handler that takes real time, and for a stream", async () => {
  const chat = await start({
    async *onMessage() {
      yield "Slow ";
      await delay(30);
      yield "answer";
    },
  });
  expect(texts(await chat.say("hi"))).toEqual(["Slow answer"]);
});

test("a message that starts no turn gives no replies", async () => {
  const chat = await start({ allowFrom: ["ada"], onMessage: () => "Hello" });
  expect(await chat.say("hi", { from: "stranger" })).toEqual([]);
  expect(await chat.say("hi", { from: "ada", group: "team", addressed: false })).toEqual([]);
  expect(texts(await chat.say("hi", { from: "ada", group: "team" }))).toEqual(["Hello"]);
});

test("a click reaches the handler as an action", async () => {
  const chat = await start({
    onMessage: ({ message }) =>
      message.action?.value ?? {
        text: "Sure?",
        buttons: [{ label: "Yes", id: "ok", value: "Done" }],
      },
  });
  await chat.say("delete it");
  await expect(chat.click("No")).rejects.toThrow('There are: "Yes"');
  expect(texts(await chat.click("Yes"))).toEqual(["Done"]);
});

test("a handler that always fails rejects with its own error", async () => {
  const fault = new Error("No such order");
  const chat = await start({ onMessage: () => Promise.reject(fault) });
  await expect(chat.say("hi")).rejects.toBe(fault);
});

test("a handler that fails once is tried again", async () => {
  let tries = 0;
  const chat = await start({
    onMessage: () => (++tries === 1 ? Promise.reject(new Error()) : "Fine"),
  });
  expect(texts(await chat.say("hi"))).toEqual(["Fine"]);
});

test("an attachment downloads, and a command is parsed", async () => {
  const chat = await start({
    onMessage: async ({ message, download }) =>
      `${message.command?.name} ${Buffer.from(await download(message.attachments[0]))}`,
  });
  const replies = await chat.say("/read this", { attachment: { bytes: Buffer.from("notes") } });
  expect(texts(replies)).toEqual(["read notes"]);
});

test("a scheduled message shows once the clock reaches it", async () => {
  const { bot, clock, messages } = await start({ channel: "alerts" });
  const sendAt = clock.now() + 3_600_000;
  await bot.send({ channel: "alerts", to: "42", text: "Time", sendAt, waitMs: 0 });
  await clock.advance(3_599_000);
  expect(messages()).toEqual([]);
  await clock.advance(1000);
  expect(texts(messages("42"))).toEqual(["Time"]);
});

test("a message that a handler schedules by Date.now() shows after that long", async () => {
  const chat = await start({
    async onMessage({ send }) {
      await delay(150);
      await send("Time", { sendAt: Date.now() + 600_000 });
    },
  });
  expect(await chat.say("remind me")).toEqual([]);
  await chat.clock.advance(600_000);
  expect(texts(chat.messages())).toEqual(["Time"]);
});
