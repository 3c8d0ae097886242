import { createServer } from "node:http";
import { listenOnLoopback } from "@sendwell/testing";
import { toNodeListener } from "sendwell";
import { expect, it, onTestFinished } from "vitest";
import { TOKEN } from "./fake/chats.ts";
import { setUp } from "./setting.ts";

const echo = ({ message }) => `Re: ${message.body.text}`;
const DAY_MS = 24 * 3_600_000;

it("confirms a topic's update only once it is answered, while other chats go on", async () => {
  const { start, thread, direct, probe, fake, shown, texts, until } = await setUp();
  const slowTurn = Promise.withResolvers();
  await start({
    ackPolicy: "after_durable_send",
    onMessage: ({ message }) => (message.target.threadId ? slowTurn.promise : "Quick"),
  });
  await probe.say(direct, { text: "Before" });
  await probe.say(thread, { text: "Slow" });
  await probe.say(direct, { text: "After" });
  await until(async () => expect(await texts(direct)).toEqual(["Quick", "Quick"]));
  await until(() => expect(fake.updates.unacknowledged).toBe(2));

  slowTurn.resolve("At last");
  await until(() => expect(fake.updates.unacknowledged).toBe(0));
  expect(await shown(thread)).toMatchObject([{ text: "At last", threadId: thread.threadId }]);
});

it.each(["after_receive_record", "after_durable_send"])(
  "after a restart under %s, runs the unfinished turn again and not the later one",
  async (ackPolicy) => {
    const { start, thread, direct, probe, fake, texts, until } = await setUp();
    const first = await start({
      ackPolicy,
      onMessage: (turn) => (turn.message.target.threadId ? new Promise(() => {}) : echo(turn)),
    });
    // A stop before the receipt is stored would leave the reply in doubt, and so repeat it.
    const sent = new Promise((resolve) => first.on("send.sent", resolve));
    await probe.say(thread, { text: "Slow" });
    await probe.say(direct, { text: "Quick" });
    await sent;
    await first.stop({ drainMs: 0 });

    await start({ ackPolicy, onMessage: echo });
    await until(async () => expect(await texts(thread)).toEqual(["Re: Slow"]));
    await until(() => expect(fake.updates.unacknowledged).toBe(0));
    expect(await texts(direct)).toEqual(["Re: Quick"]);
  },
);

it("loses nothing when update ids start anew after a silent week", async () => {
  const { start, direct, probe, clock, texts, until } = await setUp();
  const first = await start({ onMessage: echo });
  await probe.say(direct, { text: "Before" });
  await until(async () => expect(await texts(direct)).toHaveLength(1));
  await first.stop();
  clock.skip(8 * DAY_MS);
  await probe.say(direct, { text: "After" });
  await start({ onMessage: echo });
  await until(async () => expect(await texts(direct)).toEqual(["Re: Before", "Re: After"]));
});

it("reports two conflicts with another poller, and recovers with one poll open", async () => {
  const { start, direct, probe, fake, texts, until, calls } = await setUp();
  const bot = await start({ onMessage: echo });
  const failures = [];
  bot.on("account.down", ({ failure }) => failures.push(failure.kind));
  for (const count of [1, 2]) {
    await until(() => expect(fake.updates.openPolls).toBe(1), 100);
    await fetch(`${fake.server.url}/bot${TOKEN}/getUpdates`);
    await until(() => expect(failures).toEqual(Array(count).fill("conflict")));
  }
  await probe.say(direct, { text: "Still there?" });
  await until(async () => expect(await texts(direct)).toEqual(["Re: Still there?"]), 100);
  await until(() => expect(fake.updates.openPolls).toBe(1));
  // A second poll of its own would have been one more conflict.
  expect(failures).toHaveLength(2);
  expect(bot.health()[0].healthy).toBe(true);
  expect(calls("getMe")).toHaveLength(1);
});

it("shows endless conflicts as unhealthy, with the fix", async () => {
  const { start, until, calls } = await setUp({ webhook: true });
  const bot = await start({ adapter: { webhook: undefined }, onMessage: echo });
  await until(() => expect(calls("getUpdates").length).toBeGreaterThan(3), 100);
  expect(bot.health()[0].healthy).toBe(false);
  expect(bot.health()[0].receiver.failure.message).toContain("deleteWebhook");
});

it("registers its webhook, and answers through it", async () => {
  const { start, direct, probe, texts, until, calls } = await setUp();
  const server = createServer(toNodeListener({ fetch: (request) => bot.fetch(request) }));
  const listener = await listenOnLoopback(server);
  onTestFinished(() => listener.close());
  const url = `http://127.0.0.1:${listener.port}/telegram/default`;
  const bot = await start({ adapter: { webhook: { secret: "s3cret", url } }, onMessage: echo });
  await until(() => expect(bot.health()[0].receiver.status).toBe("up"));
  await probe.say(direct, { text: "Hello" });
  await until(async () => expect(await texts(direct)).toEqual(["Re: Hello"]));
  expect(calls("getUpdates")).toEqual([]);
});

it("stops a clicked button's spinner, and answers in its topic", async () => {
  const { start, thread, probe, fake, shown, until } = await setUp();
  await start({
    onMessage: ({ message }) =>
      message.action?.id ?? { text: "Sure?", buttons: [{ label: "Yes", id: "yes" }] },
  });
  await probe.say(thread, { text: "Do it" });
  await until(async () => expect(await shown(thread)).toHaveLength(1));
  await probe.click((await shown(thread))[0], "Yes");
  await until(async () =>
    expect((await shown(thread))[1]).toMatchObject({ text: "yes", threadId: thread.threadId }),
  );
  await until(() => expect(fake.unansweredClicks.size).toBe(0));
});

it("answers each person who writes to a channel in their own topic", async () => {
  const { start, group, fake, shown, until } = await setUp();
  const { chat } = fake.chats.get(group.id);
  Object.assign(chat, { type: "supergroup", is_direct_messages: true });
  await start({ onMessage: echo });
  for (const topic_id of [7, 8]) {
    const from = { id: topic_id, is_bot: false, first_name: "Person" };
    const message = { message_id: 100 + topic_id, date: 1, chat, from, text: `/ask ${topic_id}` };
    fake.updates.push(group.id, { message: { ...message, direct_messages_topic: { topic_id } } });
  }
  const answers = async () => (await shown(group)).map((one) => [one.threadId, one.text]).sort();
  await until(async () =>
    expect(await answers()).toEqual([
      ["7", "Re: /ask 7"],
      ["8", "Re: /ask 8"],
    ]),
  );
});

it("asks Telegram for reactions, which it sends only on request", async () => {
  const { start, direct, fake, texts, until } = await setUp();
  await start({ reactions: true, onMessage: ({ message }) => message.reaction.emoji });
  await until(() => expect(fake.updates.openPolls).toBe(1));
  const { chat } = fake.chats.get(direct.id);
  const change = { old_reaction: [], new_reaction: [{ type: "emoji", emoji: "👍" }] };
  fake.updates.push(direct.id, { message_reaction: { chat, message_id: 1, date: 1, ...change } });
  await until(async () => expect(await texts(direct)).toEqual(["👍"]));
});
