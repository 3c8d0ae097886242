import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { cardMarkdown } from "../src/content.ts";
import { bareText, richText } from "../src/dialect.ts";
import { readContent } from "../src/inbound-content.ts";
import { feishu } from "../src/index.ts";
import { readMarkdown } from "./fake/content.ts";
import { received } from "./fake/people.ts";
import { sealed } from "./fake/transports.ts";
import { feishuFixture } from "./fixture.ts";

const HOUR_MS = 3_600_000;
const stage = (setup = {}) => stageChannel(feishuFixture({ rateLimits: false, ...setup }));
const typesOf = (messages) => messages.map(({ raw }) => raw.type);
const quiet = { onMessage: () => undefined };

describe("rendering", () => {
  const mentions = ["<at id=all>"];
  it("fits any text as Markdown", () =>
    checkTextRenderer(richText(false), {
      visibleText: ({ text }) => readMarkdown(text),
      mentions,
      runs: 8,
    }));

  it("fits any text as bare text", () =>
    checkTextRenderer(bareText(), { visibleText: ({ text }) => text, mentions, runs: 8 }));

  it.each([
    ["auto", ["post", "interactive"]],
    ["card", ["interactive", "interactive"]],
    ["raw", ["text", "text"]],
  ])("chooses the type of prose and of code in the %s mode", async (renderMode, types) => {
    const { start, at, direct, shown } = await stage();
    const bot = await start({ adapter: { renderMode } });
    await bot.send({ ...at(direct), payloads: ["**Prose**", "```js\ncode\n```"] });
    expect(typesOf(await shown(direct))).toEqual(types);
  });

  it("escapes a card's text with entities, and leaves its code alone", () => {
    const source = "List<T> [x] ``a`\\*``\n\n```\n\\[b]\n```";
    const [part] = richText(true).render(source, { format: "markdown", allowMentions: false });
    expect(cardMarkdown(part)).toBe("List&#60;T> &#91;x&#93; ``a`\\*``\n\n```\n\\[b]\n```");
  });

  it("keeps a card under Feishu's limit on tables", async () => {
    const { start, at, direct, shown } = await stage();
    await (await start()).send({ ...at(direct), text: "| a |\n|---|\n| b |\n\n".repeat(6) });
    expect(new Set(typesOf(await shown(direct)))).toEqual(new Set(["interactive"]));
  });
});

describe("a streaming card", () => {
  it.each([
    ["becomes the final answer", () => {}],
    [
      "is finished after a click has held it up",
      ({ fake }) => Object.assign(fake.cards, { busyFor: 3 }),
    ],
    ["is finished after Feishu has closed it", ({ clock }) => clock.skip(11 * 60_000)],
    [
      "is finished when the answer to closing it is lost",
      ({ probe }) => probe.inject({ kind: "accept_then_reset", operation: "edit" }),
    ],
  ])("%s, with no second message", async (_name, disturb) => {
    const set = await stage();
    const { start, probe, direct, shown, until } = set;
    async function* onMessage() {
      yield "One ";
      await until(async () => expect(await shown(direct)).toMatchObject([{ streaming: true }]));
      await disturb(set);
      yield "two";
    }
    await start({ onMessage, turnTimeoutMs: HOUR_MS });
    await probe.say(direct, { text: "Go" });
    const final = [{ text: "One two", streaming: false }];
    await until(async () => expect(await shown(direct)).toMatchObject(final), 50);
    expect((await probe.operations()).filter((one) => one.operation === "send")).toHaveLength(1);
  });

  it("is an edited card where the app lacks the CardKit scope", async () => {
    const { start, fake, probe, direct, texts, until } = await stage();
    fake.cards.isAllowed = false;
    async function* onMessage() {
      yield "One ";
      await until(async () => expect(await texts(direct)).toEqual(["One"]));
      yield "two";
    }
    await start({ onMessage });
    await probe.say(direct, { text: "Go" });
    await until(async () => expect(await texts(direct)).toEqual(["One two"]));
  });
});

it.each([
  ["keeps the text by default", false, "OggS", ["post", "audio"]],
  ["leaves out the text that a voice note says", true, "OggS", ["audio"]],
  ["brings the text back if the note is refused", true, "junk", ["post", "file"]],
])("voice: %s", async (_name, voiceReplacesText, bytes, types) => {
  const { start, at, direct, shown } = await stage();
  const bot = await start({ adapter: { voiceReplacesText } });
  const media = { data: Buffer.from(bytes), filename: "note.ogg", kind: "voice" };
  expect((await bot.send({ ...at(direct), text: "Hello", media })).status).toBe("sent");
  expect(typesOf(await shown(direct))).toEqual(types);
});

describe("receiving", () => {
  function comment(fake, token, commentId) {
    const said = { conversationId: token, threadId: commentId, from: "person", text: "Why?" };
    fake.tell(token, "drive.notice.comment_add_v1", {
      comment_id: commentId,
      reply_id: fake.platform.ledger.add(said).id,
      is_mentioned: true,
      notice_meta: { file_token: token, file_type: "docx", from_user_id: { open_id: "ou_1" } },
    });
  }

  it.each([
    ["under it", "part1", "part1"],
    ["beside it, if it is on the whole document", "whole1", undefined],
  ])("answers a comment %s", async (_name, commentId, threadId) => {
    const { start, fake, shown, until, turns } = await stage();
    const bot = await start({ onMessage: () => "**Because** a < b" });
    comment(fake, "locked", "part0");
    comment(fake, "doc1", commentId);
    const answer = [{ text: "Because a < b", threadId }];
    await until(async () => expect(await shown({ id: "doc1" })).toMatchObject(answer));
    expect(turns).toMatchObject([{ body: { text: "Why?" }, target: { id: "doc:docx:doc1" } }]);
    expect(bot.health()[0].receiver).toEqual({ status: "up" });
  });

  it("answers a comment that is listed only after its event, and stays connected", async () => {
    const { start, fake, until, turns } = await stage();
    const bot = await start(quiet);
    const seen = [];
    for (const name of ["error", "account.down"]) bot.on(name, () => seen.push(name));
    comment(fake, "doc1", "part1");
    const [reply] = fake.platform.ledger.history("doc1");
    reply.threadId = "unlisted";
    await until(() => expect(seen).toEqual(["error"]));
    reply.threadId = "part1";
    await until(() => expect(turns).toMatchObject([{ body: { text: "Why?" } }]), 1000);
    expect(seen).not.toContain("account.down");
  });

  it("reads a post that is wrapped in its language", () => {
    const post = { en_us: { title: "A", content: [[{ tag: "text", text: "b" }]] } };
    expect(readContent("om_1", "post", JSON.stringify(post)).text).toBe("A\nb");
  });

  it("takes a message that comes under two event ids once, and reads its command", async () => {
    const { start, fake, probe, group, until, turns } = await stage();
    await start(quiet);
    const held = await probe.say(group, { text: "/help me" });
    fake.tell(group.id, "im.message.receive_v1", received(held));
    await probe.say(group, { text: "Last" });
    await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["/help me", "Last"]));
    expect(turns[0].command).toEqual({ name: "help", args: "me" });
  });

  it("places a reaction in its chat, also after the token was revoked", async () => {
    const { start, fake, at, direct, until, turns } = await stage();
    const bot = await start({ ...quiet, reactions: true });
    const messageId = (await bot.send({ ...at(direct), text: "Hi" })).receipt.platformMessageIds[0];
    fake.tokens.clear();
    fake.tell(direct.id, "im.message.reaction.created_v1", {
      message_id: messageId,
      reaction_type: { emoji_type: "THUMBSUP" },
      user_id: { open_id: direct.id },
    });
    const turn = { reaction: { emoji: "👍", messageId }, target: { id: direct.id } };
    await until(() => expect(turns).toMatchObject([turn]), 100);
  });

  it.each([false, true])("reads history after a long outage (webhook: %s)", async (webhook) => {
    const { start, fake, probe, clock, direct, until, turns } = await stage({ webhook });
    const first = await start(quiet);
    await probe.say(direct, { text: "Before" });
    await until(() => expect(turns).toHaveLength(1));
    await first.stop();
    const missed = Array.from({ length: 55 }, (_, index) => `Missed ${index}`);
    for (const text of missed) {
      fake.platform.ledger.add({ conversationId: direct.id, from: "person", text });
    }
    clock.skip(9 * HOUR_MS);
    await start(quiet);
    await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["Before", ...missed]));
  });

  it("answers the address test, and refuses a stale signature", async () => {
    const { start, fake, clock, direct, until, turns } = await stage({ webhook: true });
    const bot = await start(quiet);
    const post = (init) =>
      bot.fetch(new Request("http://127.0.0.1/feishu/default", { method: "POST", ...init }));
    const test = { type: "url_verification", challenge: "abc-1" };
    expect(await (await post(sealed(test, "missing", 0))).json()).toEqual({ challenge: "abc-1" });
    expect((await post({ body: JSON.stringify(test) })).status).toBe(401);

    const notice = (text) => ({
      header: { event_type: "im.message.receive_v1" },
      event: received(
        fake.platform.ledger.add({ conversationId: direct.id, from: "person", text }),
      ),
    });
    expect((await post(sealed(notice("Old"), "valid", clock.now() - 9 * HOUR_MS))).status).toBe(
      401,
    );
    await post(sealed(notice("New"), "valid", clock.now()));
    await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["New"]));
  });
});

it("sends each message once while tokens expire and are revoked", async () => {
  const { start, fake, at, clock, direct, texts } = await stage();
  const bot = await start();
  await bot.send({ ...at(direct), text: "First" });
  clock.skip(3 * HOUR_MS);
  await bot.send({ ...at(direct), text: "Expired" });
  fake.tokens.clear();
  await bot.send({ ...at(direct), text: "Revoked" });
  expect(await texts(direct)).toEqual(["First", "Expired", "Revoked"]);
});

it("keeps a message and pauses when the secret is refused inside HTTP 200", async () => {
  const { start, at, direct, until } = await stage();
  const bot = await start({ adapter: { appSecret: "wrong" } });
  const pauses = [];
  bot.on("account.paused", ({ failure }) => pauses.push(failure.kind));
  const { intentId } = await bot.send({ ...at(direct), text: "Hi", waitMs: 0 });
  await until(() => expect(pauses).toEqual(["auth"]));
  expect((await bot.result(intentId, { waitMs: 0 })).status).toBe("queued");
});

it.each([
  [{ appId: " " }, /appId is missing.*developer console/],
  [{ appSecret: undefined }, /appSecret is missing/],
  [{ webhook: {} }, /webhook.encryptKey is missing/],
  [{ renderMode: "html" }, /auto, card or raw/],
  [{ apiRoot: "open.larksuite.com" }, /apiRoot must be a full address/],
])("refuses the option %j", (change, message) => {
  expect(() => feishu({ appId: "cli_1", appSecret: "s", ...change })).toThrow(message);
});
