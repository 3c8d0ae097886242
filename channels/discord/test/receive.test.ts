import { expect, it } from "vitest";
import { ROLES } from "./fake/protocol.ts";
import { setUp } from "./setting.ts";

const [IDENTIFY, RESUME] = [2, 6];
const greetings = (fake) => fake.gateway.greetings.map(({ op }) => op);

it("resumes its session after a restart, and reads no history", async () => {
  const { fake, probe, group, direct, listen, until, heard } = await setUp();
  const bot = await listen();
  await probe.say(group, { text: "Before" });
  await until(() => expect(heard()).toEqual(["Before"]));
  await bot.stop();
  await probe.say(direct, { text: "Meanwhile" });
  await listen();
  await until(() => expect(heard()).toEqual(["Before", "Meanwhile"]));
  expect(greetings(fake)).toEqual([IDENTIFY, RESUME]);
  expect(fake.server.requests.filter(({ url }) => url.searchParams.has("after"))).toEqual([]);
});

it("reads channels, threads and known direct chats once the session is gone", async () => {
  const { fake, probe, clock, group, thread, direct, listen, until, heard, turns } = await setUp();
  const closed = await probe.conversation("group");
  await probe.say(group, { text: "Old history" });
  clock.skip(1000);
  const bot = await listen();
  await probe.say(direct, { text: "Before" });
  await until(() => expect(heard()).toEqual(["Before"]));
  await bot.stop();

  fake.gateway.forgetSessions();
  await probe.say(closed, { text: "Out of reach" });
  fake.world.channel(closed.id).denied.push("VIEW_CHANNEL");
  for (let count = 0; count < 150; count++) await probe.say(group, { text: "-", addressed: false });
  for (const where of [direct, group, thread]) await probe.say(where, { text: where.kind });
  clock.skip(3_600_000);
  await listen();
  await until(() => expect(heard().sort()).toEqual(["Before", "direct", "group", "thread"]), 100);
  const { id, threadId } = thread;
  expect(turns.find(({ body }) => body.text === "thread").target).toMatchObject({ id, threadId });
});

it("still catches up after an outage cuts the catching up short", async () => {
  const { fake, probe, clock, group, listen, until, heard } = await setUp();
  const bot = await listen();
  await probe.say(group, { text: "Before" });
  await until(() => expect(heard()).toEqual(["Before"]));
  await bot.stop();
  fake.gateway.forgetSessions();
  await probe.say(group, { text: "Missed" });
  clock.skip(3_600_000);

  const channel = fake.world.channel.bind(fake.world);
  fake.world.channel = (id) => {
    fake.world.channel = channel;
    fake.gateway.forgetSessions();
    fake.server.dropConnections();
    return channel(id);
  };
  await listen();
  await until(() => expect(heard()).toEqual(["Before", "Missed"]), 100);
});

it("gets through more history than the rate limit gives at once", async () => {
  const { fake, probe, clock, group, listen, until, heard } = await setUp({ rateLimits: true });
  await (await listen()).stop();
  fake.gateway.forgetSessions();
  clock.skip(1000);
  await probe.say(group, { text: "First" });
  for (let count = 0; count < 620; count++) await probe.say(group, { text: "-", addressed: false });
  await probe.say(group, { text: "Last" });
  const pages = () => fake.server.requests.filter(({ url }) => url.searchParams.has("after"));
  await listen();
  await until(() => expect(heard()).toEqual(["First", "Last"]), 50);
  const firstPages = pages().filter(({ url }) => url.search === pages()[0].url.search);
  expect(firstPages).toHaveLength(1);
});

it("takes a mention of its own role for one of itself", async () => {
  const { probe, group, listen, until, heard } = await setUp();
  await listen();
  for (const { id, name } of ROLES.toReversed()) {
    await probe.say(group, { text: `<@&${id}> For ${name}`, addressed: false });
  }
  await until(() => expect(heard()).toEqual(["For sendwell"]));
});

it.for([
  ["is asked to reconnect", (gateway) => gateway.broadcast({ op: 7, d: null }), RESUME],
  ["gets no heartbeats", (gateway) => Object.assign(gateway, { answersHeartbeats: false }), RESUME],
  ["has its session timed out", (gateway) => gateway.close(4009), IDENTIFY],
])("connects again when it %s", async ([, disturb, greeting]) => {
  const { fake, probe, group, listen, until, heard } = await setUp();
  await listen();
  await probe.say(group, { text: "Before" });
  await until(() => expect(heard()).toEqual(["Before"]));
  disturb(fake.gateway);
  await until(() => expect(greetings(fake)[1]).toBe(greeting), 2000);
  await probe.say(group, { text: "After" });
  await until(() => expect(heard()).toEqual(["Before", "After"]), 100);
});

it("keeps back the day's last logins", async () => {
  const { fake, start, until } = await setUp();
  fake.gateway.loginsLeft = 3;
  const warnings = [];
  await start({ onMessage: () => {}, logger: { warn: (fields) => warnings.push(fields) } });
  await until(() => expect(JSON.stringify(warnings)).toContain("logins"));
  expect(greetings(fake)).toEqual([]);
});

it("hears mentions without the Message Content intent", async () => {
  const { fake, probe, group, listen, until, heard } = await setUp();
  fake.gateway.mayReadContent = false;
  await listen({ requireMention: false });
  await probe.say(group, { text: "Hidden", addressed: false });
  await probe.say(group, { text: "Shown" });
  await until(() => expect(heard()).toEqual(["Shown"]));
});

it("starts no turn for a changed message, and one for a reaction", async () => {
  const { fake, probe, group, listen, until, turns } = await setUp();
  await listen({ reactions: true });
  const message = await probe.say(group, { text: "Hi" });
  for (let count = 0; count < 10; count++) fake.people.announce(message, "MESSAGE_UPDATE");
  fake.people.react(message, "👍");
  await until(() => expect(turns.at(-1).reaction).toMatchObject({ messageId: message.id }));
  expect(turns).toHaveLength(2);
});

it("registers a slash command once, acknowledges it and answers in the channel", async () => {
  const { fake, group, listen, until, turns, texts } = await setUp();
  const options = {
    adapter: { commands: [{ name: "ask", description: "Asks" }] },
    onMessage: ({ message }) => `Asked: ${message.command.args}`,
  };
  await (await listen(options)).stop();
  await listen(options);
  const interaction = fake.people.command(group.id, "ask", "why");
  await until(async () => expect(await texts(group)).toEqual(["Asked: why"]), 5);
  await until(() => expect(interaction.answer).toMatchObject({ type: 4, data: { flags: 64 } }));
  expect(JSON.stringify(turns)).not.toContain(interaction.token);
  const registered = fake.server.requests.filter(
    ({ method, url }) => method === "POST" && url.pathname.endsWith("/commands"),
  );
  expect(registered).toHaveLength(1);
});

it("gives a send to a person and their own messages one conversation", async () => {
  const { at, probe, direct, listen, until, turns } = await setUp();
  const { receipt } = await (await listen()).send({ ...at(direct), text: "Hello" });
  await probe.say(direct, { text: "Hi" });
  await until(() => expect(turns[0].target).toEqual(receipt.target));
});

it("renews an attachment's expired link, and sends the token with neither", async () => {
  const { fake, probe, clock, direct, listen, until, texts } = await setUp();
  await listen({
    turnTimeoutMs: 48 * 3_600_000,
    async onMessage({ message, download }) {
      clock.skip(25 * 3_600_000);
      return `Got ${await download(message.attachments[0])}`;
    },
  });
  await probe.say(direct, { text: "", attachment: { filename: "a", bytes: Buffer.from([7]) } });
  await until(async () => expect(await texts(direct)).toHaveLength(1));
  expect((await texts(direct))[0]).toMatch(/^Got /);
  const downloads = fake.server.requests.filter(({ url }) => url.searchParams.has("ex"));
  expect(downloads.map(({ headers }) => headers.get("authorization"))).toEqual([null]);
});
