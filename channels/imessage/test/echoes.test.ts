import { stageChannel } from "@sendwell/testing/vitest";
import { expect, test } from "vitest";
import { OWN } from "./fake/chat-db.ts";
import { imessageFixture } from "./fixture.ts";

const selfChat = { kind: "direct", id: OWN, to: OWN };
const said = (turns) => turns.map(({ body }) => body.text);
const answer = ({ message }) => (message.body.text === "Hi" ? "**One**\nTwo" : undefined);

test("in a chat with oneself, no final, file or durable send comes back as a turn", async () => {
  const { start, probe, turns, until, texts } = await stageChannel(imessageFixture("old"));
  const bot = await start({ onMessage: answer });
  await probe.say(selfChat, { text: "Hi" });
  await until(async () => expect(await texts(selfChat)).toEqual(["One\nTwo"]));
  const media = { data: Uint8Array.of(1), filename: "a.bin" };
  await bot.send({ channel: "imessage", to: "iMessage;-;Owner@Example.com", text: "Note", media });
  await probe.say(selfChat, { text: "Bye" });
  await until(() => expect(said(turns).at(-1)).toMatch("Bye"));
  expect(said(turns)).toEqual(["Hi", "Bye"]);
});

test("nor does a recovered final, whose echo is read hours later", async () => {
  const { start, probe, turns, until, texts, clock } = await stageChannel(imessageFixture("plain"));
  await probe.inject({ kind: "accept_then_hang" });
  const first = await start({ onMessage: answer });
  await probe.say(selfChat, { text: "Hi" });
  await until(async () => expect(await texts(selfChat)).toHaveLength(1));
  await first.stop({ drainMs: 0 });
  clock.skip(3_600_000);
  const sendsOnly = await start();
  await until(async () => expect(await texts(selfChat)).toHaveLength(2));
  await sendsOnly.stop();

  clock.skip(3_600_000);
  // By now the same words are the owner's own.
  await probe.say(selfChat, { text: "One Two" });
  await start({ onMessage: answer });
  await until(() => expect(said(turns).at(-1)).toBe("One Two"));
  expect(said(turns)).toEqual(["Hi", "One Two"]);
});

test("another person who repeats the bot's words at once is heard", async () => {
  const { start, probe, direct, at, turns, until } = await stageChannel(imessageFixture());
  const bot = await start({ onMessage: answer });
  await bot.send({ ...at(direct), text: "ok" });
  await probe.say(direct, { text: "ok" });
  await until(() => expect(turns).toMatchObject([{ sender: { id: direct.id } }]));
});

test("a copy from a handle that no row has named as ours is known by its time", async () => {
  const { start, fake, probe, direct, at, turns, until } = await stageChannel(imessageFixture());
  const bot = await start({ onMessage: answer });
  await bot.send({ ...at(direct), text: "Note" });
  const [sent] = fake.db.rows;
  const copy = { id: 2, guid: "COPY", is_from_me: false, destination_caller_id: undefined };
  fake.db.rows.push({ ...sent, ...copy });
  await probe.say(direct, { text: "Bye" });
  await until(() => expect(said(turns)).toEqual(["Bye"]));
});
