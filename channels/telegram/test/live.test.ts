import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { setUp } from "./setting.ts";

/** A bot in mid-turn, whose answer is whatever the test writes to `answer`. */
async function streaming(kind = "direct", options = {}, server = {}) {
  const setting = await setUp(server);
  const answer = new PassThrough({ objectMode: true });
  const bot = await setting.start({ onMessage: () => answer, ...options });
  const chat = setting[kind];
  const sent = new Promise((resolve) => bot.on("send.sent", resolve));
  await setting.probe.say(chat, { text: "Go" });
  answer.write("One");
  const shows = (...texts) =>
    setting.until(async () => expect(await setting.texts(chat)).toEqual(texts), 100);
  return { ...setting, chat, answer, sent, shows };
}

it("makes no call to a chat for as long as a 429 asks, and then sends the final first", async () => {
  const { answer, shows, probe, fake, shown, chat, until } = await streaming();
  const { operations } = fake.platform.faults;
  await shows("One");
  await probe.inject({ kind: "rate_limit", operation: "edit", retryAfterMs: 9000 });
  answer.write(" two");
  await until(() => expect(operations).toHaveLength(2), 100);
  answer.end(" three");
  await shows("One two three");

  const [, refused, final, ...more] = operations;
  expect(final.at - refused.at).toBeGreaterThanOrEqual(9000);
  expect(more).toEqual([]);
  expect((await shown(chat))[0].earlierTexts).toEqual(["One"]);
});

it("takes a final that Telegram calls not modified as sent", async () => {
  const { answer, shows, sent, probe, shown, chat, calls } = await streaming();
  await shows("One");
  // The bot never learns that this edit arrived, so it makes the final one.
  await probe.inject({ kind: "accept_then_reset", operation: "edit" });
  answer.write(" two");
  await shows("One two");
  answer.end();

  const { receipt } = await sent;
  expect(calls("editMessageText")).toHaveLength(2);
  expect(calls("sendMessage")).toHaveLength(1);
  expect(await shown(chat)).toMatchObject([
    { id: receipt.primaryPlatformMessageId, text: "One two" },
  ]);
});

it("replaces a stale preview with a fresh message", async () => {
  const { answer, shows, clock, fake, chat } = await streaming();
  await shows("One");
  clock.skip(61_000);
  answer.end(" two");
  await shows("One two");
  expect(fake.platform.ledger.history(chat.id).slice(1)).toMatchObject([
    { deleted: true },
    { text: "One two", earlierTexts: [] },
  ]);
});

it("streams one draft in the native mode, and then sends the answer", async () => {
  const { answer, shows, fake, chat, until, calls } = await streaming("direct", { live: "native" });
  const drafts = () => fake.platform.ledger.signals(chat.id).filter(({ kind }) => kind === "draft");
  await until(() => expect(drafts()).toHaveLength(1), 100);
  answer.write(" two");
  await until(() => expect(drafts()).toMatchObject([{ text: "One" }, { text: "One two" }]), 100);
  await shows();
  answer.end(" three");
  await shows("One two three");
  const ids = calls("sendMessageDraft").map(({ body }) => JSON.parse(body).draft_id);
  expect(new Set(ids).size).toBe(1);
});

it("ends a streamed table as text on a server without rich messages", async () => {
  const options = { adapter: { richTables: true } };
  const { answer, shows, until, calls } = await streaming("direct", options, {
    richMessages: false,
  });
  await shows("One");
  answer.write("\n\n| a | b |\n|---|---|\n| 1 | 2 |\n");
  await until(() => expect(calls("editMessageText")).not.toEqual([]), 100);
  answer.end();
  await shows("One\n\na | b\n1 | 2");
});

it("edits a preview in a topic, where there are no drafts", async () => {
  const { answer, shows, shown, chat, calls } = await streaming("thread", { live: "native" });
  await shows("One");
  answer.end(" two");
  await shows("One two");
  expect(await shown(chat)).toMatchObject([{ threadId: chat.threadId, earlierTexts: ["One"] }]);
  expect(calls("sendMessageDraft")).toEqual([]);
});
