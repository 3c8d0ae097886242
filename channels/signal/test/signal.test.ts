import { RpcError } from "@sendwell/adapter-kit";
import { checkTextRenderer } from "@sendwell/markdown/testing";
import { RpcRefusal } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { expect, test } from "vitest";
import { classifyError } from "../src/errors.ts";
import { signal } from "../src/index.ts";
import { createRender, textStyles } from "../src/render.ts";
import { ACCOUNT, failedFor, isStyleOf, uploadFailed } from "./fake/commands.ts";
import { PERSON } from "./fake/fake-daemon.ts";
import { signalFixture } from "./fixture.ts";

test("the dialect keeps every text, within ranges that the daemon takes", () =>
  checkTextRenderer(createRender().text, {
    visibleText: ({ text }) => text,
    wellFormed: ({ text, markup }) => textStyles(markup).every((one) => isStyleOf(text, one)),
    runs: 15,
  }));

test("a final that a restart recovers keeps its styles, its file and its quote", async () => {
  const { start, probe, group, until, shown, clock } = await stageChannel(signalFixture);
  await probe.inject({ kind: "rate_limit", retryAfterMs: 600_000 });
  const media = { data: Uint8Array.of(1, 2), filename: "a;b,c+d é.bin" };
  const first = await start({ onMessage: () => ({ text: "🙂 **Yes** `x`", media }) });
  const limited = new Promise((resolve) => first.on("send.retrying", resolve));
  const question = await probe.say(group, { text: "Ready?" });
  await limited;
  await first.stop({ drainMs: 0 });
  const second = await start();
  await until(() => expect(second.health()[0].connection.status).toBe("up"));
  clock.skip(600_000);
  await until(async () => expect(await shown(group)).toHaveLength(1), 100);
  expect((await shown(group))[0]).toMatchObject({
    text: "🙂 Yes x",
    replyToId: question.id,
    quote: "Ready?",
    media: [{ filename: media.filename }],
    raw: { textStyle: ["3:3:BOLD", "7:1:MONOSPACE"] },
  });
});

test("a quote of ours addresses the bot, and a hidden number is answered by UUID", async () => {
  const { start, fake, group, turns, until, texts } = await stageChannel(signalFixture);
  await start({ onMessage: () => "Heard" });
  const groupInfo = { groupId: group.id };
  const quote = { id: 7, authorNumber: ACCOUNT, text: "Earlier" };
  const mentions = [{ number: "+15550300000", start: 4, length: 1 }];
  fake.receive({ receiptMessage: { isDelivery: true, timestamps: [7] } });
  fake.receive({ dataMessage: { timestamp: 1, message: null, groupInfo } });
  fake.receive({
    dataMessage: { timestamp: 2, message: "Ask \ufffc", groupInfo, quote, mentions },
  });
  fake.receive({ dataMessage: { timestamp: 3, message: "One\u2028two" } });
  await until(async () => expect(await texts({ id: PERSON })).toEqual(["Heard"]));
  await until(() => expect(turns).toHaveLength(2));
  expect(turns.toSorted((a, b) => a.timestamp - b.timestamp)).toMatchObject([
    { body: { text: "Ask @+15550300000" }, relation: { replyToId: "7", quote: "Earlier" } },
    { body: { text: "One\u2028two" }, target: { kind: "direct", id: PERSON } },
  ]);
});

test("a bot that only sends does not subscribe, and takes a number as people write it", async () => {
  const { start, fake, texts } = await stageChannel(signalFixture);
  const bot = await start();
  await bot.send({ channel: "signal", to: " +1 (555) 040-0000 ", text: "Hello" });
  expect(await texts({ id: "+15550400000" })).toEqual(["Hello"]);
  expect(fake.subscribers.size).toBe(0);
  await expect(bot.send({ channel: "signal", to: "0400", text: "x" })).rejects.toThrow(/country/);
});

test("a daemon in another receive mode is reported once, and starts no turn twice", async () => {
  const { start, fake, probe, direct, turns, until } = await stageChannel(signalFixture);
  fake.control.isManual = false;
  const errors = [];
  await start({ onMessage: () => {}, logger: { warn: (...said) => errors.push(said) } });
  for (const text of ["One", "Two"]) await probe.say(direct, { text });
  await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["One", "Two"]));
  expect(JSON.stringify(errors).match(/--receive-mode=manual/g)).toHaveLength(1);
});

test("each refusal of the daemon has its kind, and a network failure is held", async () => {
  const { start, fake, direct, at } = await stageChannel(signalFixture);
  const bot = await start();
  for (const [refusal, status, kind] of [
    [failedFor(-1, { type: "UNREGISTERED_FAILURE" }), "failed", "not_found"],
    [failedFor(-4, { type: "IDENTITY_FAILURE" }), "failed", "permission"],
    [new RpcRefusal(-1, "User is not a member in group: A (x)"), "failed", "permission"],
    [uploadFailed("data:a/b;filename=c;base64,", "No such file"), "failed", "invalid_payload"],
    [failedFor(-1, { type: "NETWORK_FAILURE" }), "unknown", "transient"],
  ]) {
    fake.control.refusals.push(refusal);
    expect(await bot.send({ ...at(direct), text: "Hi" })).toMatchObject({
      status,
      failure: { kind },
    });
  }
});

test("a wrong option is refused with its fix", () => {
  expect(() => signal({})).toThrow(/account is missing/);
  expect(() => signal({ account: "5550100" })).toThrow(/country code/);
  expect(() => signal({ account: ACCOUNT, address: "http://127.0.0.1:8080" })).toThrow(/--tcp/);
});

test("a reaction names our message by its receipt's id, and the bot can react to a person's", async () => {
  const { start, fake, probe, direct, at, turns, until } = await stageChannel(signalFixture);
  const onMessage = async ({ message, react }) => void (message.body && (await react("👀")));
  const bot = await start({ onMessage, reactions: true });
  const said = await probe.say(direct, { text: "Look" });
  await until(() => expect(said.reactions).toEqual(["👀"]));
  const id = (await bot.send({ ...at(direct), text: "Hi" })).receipt.primaryPlatformMessageId;
  const reaction = { emoji: "👍", targetAuthorNumber: ACCOUNT, targetSentTimestamp: Number(id) };
  fake.receive({ dataMessage: { timestamp: 1, message: null, reaction } });
  await until(() => expect(turns.at(-1).reaction).toMatchObject({ emoji: "👍", messageId: id }));
});

test("what is on its way when the bot stops is answered after the restart, once", async () => {
  const { start, fake, turns, until } = await stageChannel(signalFixture);
  const say = (timestamp, message) => fake.receive({ dataMessage: { timestamp, message } });
  const first = await start({ onMessage: () => {} });
  await until(() => expect(fake.subscribers.size).toBe(1));
  fake.control.onUnsubscribe = () => say(1, "Late");
  await first.stop();
  fake.control.onUnsubscribe = () => {};
  say(2, "Queued");
  await start({ onMessage: () => {} });
  await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["Late", "Queued"]));
});

test("each edit names the one before, across a restart too", async () => {
  const { start, direct, at, texts } = await stageChannel(signalFixture);
  const first = await start();
  const { receipt } = await first.send({ ...at(direct), text: "One" });
  await first.edit(receipt, "Two");
  await first.stop();
  const second = await start();
  await second.edit(receipt, "Three");
  expect(await texts(direct)).toEqual(["Three"]);
  await second.delete(receipt);
  expect(await texts(direct)).toEqual([]);
});

test("an upload that the network fails is tried again, and its error does not hold the file", () => {
  const error = new RpcError(uploadFailed("data:a/b;filename=c;base64,U0VDUkVU", "timeout"));
  expect(classifyError(error)).toMatchObject({
    kind: "transient",
    certainty: "not_sent",
    message: expect.stringMatching(/^Failed to send message: a file: timeout/),
  });
});

test("a poll whose question the apps would discard is shown as text", async () => {
  const { start, direct, at, texts } = await stageChannel(signalFixture);
  const question = "?".repeat(101);
  await (await start()).send({ ...at(direct), poll: { question, options: ["a", "b"] } });
  expect(await texts(direct)).toEqual([expect.stringContaining(question)]);
});

test("a long message does not come with itself as a file", async () => {
  const { start, fake, turns, until } = await stageChannel(signalFixture);
  await start({ onMessage: () => {} });
  const attachments = [{ id: "a.txt", contentType: "text/x-signal-plain" }];
  fake.receive({ dataMessage: { timestamp: 1, message: "a".repeat(3000), attachments } });
  await until(() => expect(turns).toMatchObject([{ attachments: [] }]));
});
