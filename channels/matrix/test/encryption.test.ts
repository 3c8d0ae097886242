import { postgresStore } from "@sendwell/postgres";
import { startPostgres } from "@sendwell/postgres/testing";
import { sqliteStore } from "sendwell";
import { expect, it, onTestFinished } from "vitest";
import { Phone } from "./fake/phone.ts";
import { MEGOLM, USERS } from "./fake/protocol.ts";
import { leaveInDoubt, next, setUp } from "./setting.ts";

const encrypted = () => setUp({ encrypted: true });
const SECRET = Buffer.from("A secret file");
const wire = ({ server }) => server.requests.map(({ url, body }) => `${url} ${body}`).join();

it("exchanges text and files, none of which the server can read", async () => {
  const { fake, probe, direct, listen, until, shown } = await encrypted();
  await listen({
    onMessage: async ({ message, download }) => ({
      text: `Your ${message.body.text}`,
      media: { data: await download(message.attachments[0]), filename: "secret.txt" },
    }),
  });
  await probe.say(direct, { text: "secret", attachment: { filename: "a", bytes: SECRET } });
  await until(async () => expect(await shown(direct)).toMatchObject([{ text: "Your secret" }]));
  expect(Buffer.from((await shown(direct))[0].media[0].bytes)).toEqual(SECRET);
  expect(wire(fake)).not.toContain("secret");
});

it("refuses a file that the server has changed", async () => {
  const { fake, probe, direct, listen, until, texts } = await encrypted();
  await listen({
    onMessage({ message, download }) {
      fake.people.files.get(message.attachments[0].id)[0] ^= 1;
      return download(message.attachments[0]).then(() => "Taken", String);
    },
  });
  await probe.say(direct, { text: "", attachment: { filename: "a", bytes: SECRET } });
  await until(async () =>
    expect((await texts(direct)).join()).toContain("does not match its hash"),
  );
});

it("edits a caption, keeps its file, and adds and removes a reaction", async () => {
  const { fake, at, group, start, shown } = await encrypted();
  const bot = await start();
  const media = { data: SECRET, filename: "a.txt" };
  const { receipt } = await bot.send({ ...at(group), text: "Old", media });
  await bot.edit(receipt, { text: "New secret" });
  for (const emoji of ["👍", "👍", "🎉"]) {
    expect((await bot.react(receipt, emoji)).status).toBe("sent");
  }
  await bot.react(receipt, "👍", { remove: true });
  expect(await shown(group)).toMatchObject([
    { text: "New secret", media: [{ filename: "a.txt" }], reactions: ["🎉"] },
  ]);
  expect(wire(fake)).not.toContain("secret");
});

it("fits the largest edit into an encrypted event", async () => {
  const { at, group, start, texts } = await encrypted();
  const bot = await start();
  const { receipt } = await bot.send({ ...at(group), text: "Short" });
  const long = (index) => `@${index}${"u".repeat(110)}:${"s".repeat(110)}`;
  const text = `${Array.from({ length: 20 }, (_, index) => long(index)).join(" ")} ${'界"'.repeat(9000)}`;
  expect((await bot.edit(receipt, { text, allowMentions: true })).status).toBe("sent");
  expect((await texts(group)).join("").match(/界/g)).toHaveLength(9000);
});

it("answers an event once its key comes, also after a restart", async () => {
  const { fake, probe, direct, listen, until, heard } = await encrypted();
  const first = await listen();
  const dropped = next(first, "receive.dropped");
  fake.keys.delayed = [];
  for (const text of ["One", "Two"]) await probe.say(direct, { text });
  expect(await dropped).toMatchObject({ reason: "unreadable" });
  await fake.people.written();
  await first.stop();

  const second = await listen();
  expect(heard()).toEqual([]);
  fake.keys.release();
  await until(() => expect(heard()).toEqual(["One", "Two"]));
  await second.stop();
  await listen();
  await probe.say(direct, { text: "Three" });
  await until(() => expect(heard()).toEqual(["One", "Two", "Three"]));
});

it("removes a room key 90 days after its author's next, and keeps the one in use", async () => {
  const { fake, probe, clock, direct, listen, until, heard } = await encrypted();
  async function hear(texts) {
    const bot = await listen();
    for (const text of texts) await probe.say(direct, { text });
    await until(() => expect(heard().at(-1)).toBe(texts.at(-1)));
    return bot;
  }
  // The person's device makes a new key for every third message.
  await (await hear(["1", "2", "3", "4"])).stop();
  const written = fake.rooms.events(direct.id).filter(({ type }) => type === "m.room.encrypted");
  clock.skip(91 * 24 * 3_600_000);
  await (await hear(["5", "6", "7"])).stop();

  const dropped = next(await listen(), "receive.dropped");
  for (const { type, sender, content } of [written[0], written[3]]) {
    fake.rooms.append(direct.id, { type, sender, content });
  }
  expect(await dropped).toMatchObject({ reason: "unreadable" });
  await until(() => expect(heard().join("")).toBe("12345674"));
});

it.for(["only sends", "listens"])(
  "gives keys to a new device, and none to one that has left, when it %s",
  async (mode) => {
    const { fake, at, group, start, listen, probe } = await encrypted();
    const bot = await (mode === "listens" ? listen() : start());
    async function isReadBy(phone) {
      await phone.idle();
      if (mode === "listens") {
        // Once this is recorded, the bot has synced past the change.
        await Promise.all([next(bot, "receive.recorded"), probe.say(group, { text: "In step" })]);
      }
      const { receipt } = await bot.send({ ...at(group), text: "Hi" });
      const event = fake.rooms.event(group.id, receipt.primaryPlatformMessageId);
      return (await phone.decrypt(group.id, event)) !== undefined;
    }
    expect(await isReadBy(fake.people.phone)).toBe(true);
    const phone = new Phone(fake.keys, USERS.bot);
    expect(await isReadBy(phone)).toBe(true);
    fake.rooms.setMember(group.id, USERS.bot, "leave");
    expect(await isReadBy(phone)).toBe(false);
  },
);

it("uploads a file again if the room is encrypted before it is sent", async () => {
  const { fake, probe, at, group, start, shown, until } = await setUp();
  await fake.people.phone.idle();
  const bot = await start();
  await probe.inject({ kind: "rate_limit", retryAfterMs: 60_000 });
  const limited = next(bot, "send.retrying");
  await bot.send({ ...at(group), media: { data: SECRET, filename: "a" }, waitMs: 0 });
  await limited;
  fake.rooms.setState(group.id, "m.room.encryption", MEGOLM);
  await until(async () => expect(await shown(group)).toHaveLength(1), 10_000);
  expect((await shown(group))[0].raw).toHaveProperty("file.key");
});

it("finds an encrypted send in doubt from a new device, which has no key for it", async () => {
  const setting = await encrypted();
  const endsAs = await leaveInDoubt(setting, "accept_then_reset");
  await endsAs("sent", { afterMs: 3_600_000, adapter: setting.logInAgain() });
  expect(await setting.texts(setting.group)).toEqual(["Once"]);
});

it("sends nothing into an encrypted room once the store with its keys is gone", async () => {
  const { fake, at, group, start, texts, logInAgain } = await encrypted();
  await (await start()).send({ ...at(group), text: "First" });
  const store = () => sqliteStore({ path: ":memory:" });
  const refused = await (await start({ store: store() })).send({ ...at(group), text: "secret" });
  expect(refused).toMatchObject({ status: "failed", failure: { kind: "permission" } });
  expect(refused.failure.message).toContain("Log in again");
  await (await start({ store: store(), adapter: logInAgain() })).send({
    ...at(group),
    text: "Again",
  });
  expect(await texts(group)).toEqual(["First", "Again"]);
  expect(wire(fake)).not.toContain("secret");
});

it("lets several workers share the device, and use no key twice", {
  timeout: 120_000,
}, async () => {
  const server = await startPostgres();
  onTestFinished(() => server.stop());
  const { at, group, start, texts } = await encrypted();
  const join = () => start({ store: postgresStore({ url: server.url }) });
  const workers = [await join(), await join()];
  const sent = ["1", "2", "3", "4", "5", "6"];
  for (const [index, text] of sent.entries()) await workers[index % 2].send({ ...at(group), text });
  expect(await texts(group)).toEqual(sent);
});
