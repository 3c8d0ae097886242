import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { expect, test } from "vitest";
import { imessage } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { imessageFixture } from "./fixture.ts";

test("the dialect keeps every text", () =>
  checkTextRenderer(createRender().text, { visibleText: ({ text }) => text, runs: 10 }));

test("a first message to a contact goes by AppleScript, and the next is tracked", async () => {
  const { start, shown } = await stageChannel(imessageFixture());
  const bot = await start();
  for (const text of ["**One**", "🙂 ~~Two~~"]) {
    await bot.send({ channel: "imessage", to: "+1 555-040-0000", text });
  }
  const [first, second] = await shown({ id: "+15550400000" });
  expect(first.raw).toEqual({
    to: "+15550400000",
    text: "One",
    transport: "applescript",
    allow_sms_fallback: false,
  });
  expect(second.raw).toMatchObject({
    attempt_id: second.id,
    text_formatting: [{ start: 3, length: 3, styles: ["strikethrough"] }],
  });
  await expect(bot.send({ channel: "imessage", to: "Mum", text: "x" })).rejects.toThrow(/email/);
});

test("without the bridge, doubt is held, a blocked imsg is restarted, and edits say why they fail", async () => {
  const { start, fake, direct, at, texts } = await stageChannel(imessageFixture("plain"));
  const bot = await start();
  fake.control.staysInFlight = true;
  expect((await bot.send({ ...at(direct), text: "One" })).status).toBe("unknown");
  const { receipt } = await bot.send({ ...at(direct), text: "Two", replyTo: "A-GUID" });
  expect([await texts(direct), fake.control.children]).toEqual([["One", "Two"], 2]);
  expect((await bot.edit(receipt, "Three")).failure.message).toMatch(/imsg launch/);
});

test("catch-up outlasts imsg's buffer, and a database that was replaced", async () => {
  const { start, fake, probe, direct, turns, until } = await stageChannel(imessageFixture());
  const onMessage = () => {};
  const heard = () => turns.map(({ body }) => body.text).join("");
  const sayEach = async (letters) => {
    for (const text of letters) await probe.say(direct, { text });
  };
  fake.control.bufferLimit = 2;
  await (await start({ onMessage })).stop();
  await sayEach("abcde");
  const second = await start({ onMessage });
  await until(() => expect(heard()).toBe("abcde"));
  await second.stop();

  fake.db.rows = [{ ...fake.db.rows[4], id: 1 }];
  await sayEach("fg");
  await start({ onMessage });
  await until(() => expect(heard()).toBe("abcdefg"));
});

test("a wrong option, or a missing program, is named with its fix", async () => {
  expect(() => imessage({ command: [] })).toThrow(/path of imsg/);
  expect(() => imessage({ names: "Robo" })).toThrow(/must be a list/);
  const { start, until } = await stageChannel(imessageFixture());
  const bot = await start({ adapter: { command: "/nowhere/imsg" } });
  await until(() => expect(JSON.stringify(bot.health())).toMatch(/Install it/));
});

test("in a group, a reply to the bot needs no name, the next message does, and a tapback is a reaction", async () => {
  const { start, fake, probe, group, at, turns, until } = await stageChannel(imessageFixture());
  const bot = await start({ onMessage: () => {}, reactions: true });
  const id = (await bot.send({ ...at(group), text: "News" })).receipt.primaryPlatformMessageId;
  await probe.say(group, { text: "Robots!", addressed: false });
  const reply = await probe.say(group, { text: "Why?", addressed: false, replyToId: id });
  const tapback = { is_reaction: true, reaction_emoji: "👍", reacted_to_guid: id };
  fake.db.add({ ...reply, id: "TAPBACK", text: "Liked “News”" }, tapback);
  await until(() =>
    expect(turns).toMatchObject([
      { body: { text: "Why?" } },
      { reaction: { emoji: "👍", messageId: id, removed: false } },
    ]),
  );
});

test("a restart before any message has come does not read years of old ones", async () => {
  const { start, fake, probe, direct, clock, turns, until } = await stageChannel(imessageFixture());
  for (const text of "abc") await probe.say(direct, { text });
  clock.skip(60_000);
  await (await start({ onMessage: () => {} })).stop();
  await probe.say(direct, { text: "New" });
  await start({ onMessage: () => {} });
  await until(() => expect(turns).toMatchObject([{ body: { text: "New" } }]));
  expect([...fake.control.scanned]).toEqual([4]);
});

test("a key that Messages knows and the store does not is not sent again by AppleScript", async () => {
  const { start, fake, direct, at, texts } = await stageChannel(imessageFixture());
  fake.control.hasSeenKeys = true;
  const bot = await start();
  expect((await bot.send({ ...at(direct), text: "Once" })).status).toBe("sent");
  expect(await texts(direct)).toEqual(["Once"]);
});
