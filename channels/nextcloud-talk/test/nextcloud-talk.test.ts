import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import type { TextRenderer } from "sendwell";
import { describe, expect, it } from "vitest";
import { nextcloudTalk } from "../src/index.ts";
import { SECRET, unescaped } from "./fake/wire.ts";
import { nextcloudTalkFixture } from "./fixture.ts";

const stage = (login = true) => stageChannel(nextcloudTalkFixture({ login }));
const options = { apiRoot: "http://127.0.0.1:1", secret: SECRET, botName: "Helper" };
const quiet = { onMessage: () => undefined };

describe("sending", () => {
  it("delivers a final that was stored before a restart, once", async () => {
    const { start, probe, group, turns, texts, until } = await stage(false);
    const first = await start({ onMessage: () => "The answer" });
    const retrying = new Promise((resolve) => first.on("send.retrying", resolve));
    await probe.inject({ kind: "refuse" });
    await probe.say?.(group, { text: "Well?" });
    await retrying;
    await first.stop({ drainMs: 0 });
    await probe.clearFaults();
    await start(quiet);
    await until(async () => expect(await texts(group)).toEqual(["The answer"]), 1000);
    expect(turns).toHaveLength(1);
  });

  it("pauses only the room in which the bot is not enabled", async () => {
    const { start, at, group, fake, until } = await stage();
    const bot = await start();
    await bot.send({ ...at(group), to: "elsewhere", text: "Lost?", waitMs: 0 });
    await until(() => expect(fake.requests).toHaveLength(1));
    expect(await bot.send({ ...at(group), text: "Here" })).toMatchObject({ status: "sent" });
    expect(fake.requests).toHaveLength(2);
  });

  it("drops a quote that has vanished", async () => {
    const { start, at, group, shown, until } = await stage();
    await (await start()).send({ ...at(group), text: "Still", replyTo: 404, waitMs: 0 });
    const still = [{ text: "Still", replyToId: undefined }];
    await until(async () => expect(await shown(group)).toMatchObject(still), 5000);
  });

  it.each([
    [true, "sent"],
    [false, "unknown"],
  ])("does not repeat a post that was stored before its 400 (login: %s)", async (login, status) => {
    const { start, at, group, fake, texts, until } = await stage(login);
    const { id: replyTo } = fake.ledger.add({ conversationId: group.id, from: "person" });
    const message = { ...at(group), text: "Once", replyTo, idempotencyKey: "once", waitMs: 0 };
    const bot = await start();
    fake.script.failsAfterStoring = true;
    await until(async () => expect((await bot.send(message)).status).toBe(status), 5000);
    expect(await texts(group)).toEqual(["Once"]);
  });

  it("waits out maintenance, which leaves no doubt", async () => {
    const { start, at, group, fake, texts, until } = await stage(false);
    const bot = await start();
    const retrying = new Promise((resolve) => bot.on("send.retrying", resolve));
    fake.script.isInMaintenance = true;
    await bot.send({ ...at(group), text: "Later", waitMs: 0 });
    expect(await retrying).toMatchObject({ failure: { certainty: "not_sent", unreachable: true } });
    fake.script.isInMaintenance = false;
    await until(async () => expect(await texts(group)).toEqual(["Later"]), 1000);
  });

  it("pings nobody through a file's address", async () => {
    const { start, at, group, shown } = await stage();
    await (await start()).send({ ...at(group), media: { url: "https://files.example/to-@all" } });
    expect(await shown(group)).toMatchObject([
      { text: "https://files.example/to-%40all", pinged: [] },
    ]);
  });

  it("does not take a web page for a receipt", async () => {
    const { start, at, group, fake } = await stage(false);
    const bot = await start({ adapter: { apiRoot: `${fake.options.apiRoot}/login` } });
    expect(await bot.send({ ...at(group), text: "Hi" })).toMatchObject({ status: "unknown" });
  });

  it("links to published bytes", async () => {
    const { start, at, group, texts } = await stage();
    const publishMedia = async () => "https://files.example/a b.txt";
    const bot = await start({ adapter: { publishMedia } });
    await bot.send({ ...at(group), media: { data: Buffer.from("a"), filename: "a b.txt" } });
    expect(await texts(group)).toEqual(["https://files.example/a%20b.txt"]);
  });
});

describe("a message in doubt", () => {
  type Stage = Awaited<ReturnType<typeof stage>>;

  /** Loses the answer to a send, lets `meanwhile` happen, and gives the outcome after a restart. */
  async function outcomeAfter(meanwhile: (staged: Stage) => void) {
    const staged = await stage();
    const { start, at, group, probe, texts, until } = staged;
    const message = { ...at(group), text: "Once", idempotencyKey: "once", waitMs: 0 };
    const first = await start();
    await probe.inject({ kind: "accept_then_hang" });
    await first.send(message);
    await until(async () => expect(await texts(group)).toEqual(["Once"]));
    await first.stop({ drainMs: 0 });
    meanwhile(staged);
    const second = await start();
    await until(async () => expect((await second.send(message)).status).not.toBe("queued"), 20_000);
    expect(await probe.operations()).toHaveLength(1);
    return (await second.send(message)).status;
  }

  it("is found behind several pages", async () => {
    const status = await outcomeAfter(({ fake, group }) => {
      for (let i = 0; i < 450; i++) fake.ledger.add({ conversationId: group.id, from: "person" });
    });
    expect(status).toBe("sent");
  });

  it.each([
    ["the user is not in the room", { hasUser: false, messageExpiration: 0 }],
    ["it may have expired", { hasUser: true, messageExpiration: 3600 }],
  ])("is held where %s", async (_, room) => {
    const status = await outcomeAfter(({ fake, group, clock }) => {
      fake.rooms.set(group.id, { hasBot: true, ...room });
      clock.skip(7_200_000);
    });
    expect(status).toBe("unknown");
  });

  it("is held where the history was cleared", async () => {
    const status = await outcomeAfter(({ fake: { ledger }, group }) => {
      for (const message of ledger.history(group.id)) ledger.delete(message);
      const raw = { systemMessage: "history_cleared" };
      ledger.add({ conversationId: group.id, from: "person", raw });
    });
    expect(status).toBe("unknown");
  });
});

describe("receiving", () => {
  it("answers its name and replies to it, and fills in placeholders", async () => {
    const { start, fake, group, turns, until } = await stage(false);
    await start(quiet);
    const conversationId = group.id;
    const parameters = { "mention-user1": { type: "user", id: "bo", name: "Bo" } };
    for (const text of ["@Helpers no", "me@Helper no"]) fake.write({ conversationId, text });
    fake.write({ conversationId, text: "@Helper joined", raw: { systemMessage: "user_added" } });
    for (const from of ["bot", "self"] as const) {
      const parent = fake.ledger.add({ conversationId, from });
      fake.write({ conversationId, text: `To ${from}`, raw: { parent } });
    }
    const text = "@helper, ask {mention-user1} {constructor}";
    fake.write({ conversationId, text, raw: { parameters } });
    await until(() => expect(turns).toHaveLength(2));
    expect(turns.map(({ body }) => body?.text)).toEqual(["To self", "ask @Bo {constructor}"]);
    expect(turns[0]?.sender).toMatchObject({ id: "users/ada", username: "ada" });
  });

  it("keeps every part of an answer in its thread, also after downtime", async () => {
    const { start, fake, thread, turns, texts, until } = await stage();
    const answering = { onMessage: () => [{ text: "One" }, { text: "Two" }] };
    const where = { conversationId: thread.id, threadId: thread.threadId };
    const first = await start(answering);
    fake.write({ ...where, text: "@Helper live" });
    await until(async () => expect(await texts(thread)).toHaveLength(2));
    await first.stop();
    const parameters = { object: { type: "talk-poll", name: "@Helper a poll" } };
    fake.ledger.add({ ...where, from: "person", text: "{object}", raw: { parameters } });
    fake.ledger.add({ ...where, from: "person", text: "@Helper missed" });
    await start(answering);
    await until(async () => expect(await texts(thread)).toHaveLength(4));
    expect(turns.map(({ target, body }) => [target.threadId, body?.text])).toEqual([
      [thread.threadId, "live"],
      [thread.threadId, "missed"],
    ]);
  });

  it("catches up in order, only where the bot is enabled, and marks nothing as read", async () => {
    const { start, fake, group, thread, turns, until } = await stage();
    fake.rooms.delete(thread.id);
    const first = await start(quiet);
    const actor = { type: "Application", id: "bots/bot-1", name: "Helper" };
    for (const id of ["aaleft", "aanever"]) {
      fake.rooms.set(id, { hasBot: false, hasUser: true, messageExpiration: 0 });
    }
    fake.tell("aaleft", { type: "Join", actor, object: { id: "aaleft" } });
    fake.tell("aaleft", { type: "Leave", actor, object: { id: "aaleft" } });
    fake.write({ conversationId: group.id, text: "@Helper live" });
    await until(() => expect([fake.webhook.statuses.length, turns.length]).toEqual([5, 1]));
    await first.stop();
    for (const conversationId of ["aaleft", "aanever", group.id]) {
      for (const text of ["@Helper one", "@Helper two"]) {
        fake.ledger.add({ conversationId, from: "person", text });
      }
    }
    fake.webhook.deliverTo(undefined);
    fake.write({ conversationId: group.id, text: "@Helper new" });
    await start(quiet);
    await until(() => expect(turns.length).toBeGreaterThanOrEqual(4));
    expect(turns.map(({ target, body }) => [target.id, body?.text])).toEqual(
      ["live", "one", "two", "new"].map((text) => [group.id, text]),
    );
    const reads = fake.requests.filter(({ url }) => url.pathname.includes("/chat/"));
    const asked = reads.map(
      ({ url }) => `${url.pathname} ${url.searchParams.get("setReadMarker")}`,
    );
    expect([...new Set(asked)]).toEqual([`/ocs/v2.php/apps/spreed/api/v1/chat/${group.id} 0`]);
  });
});

it.each([
  [{ secret: "short" }, /secret must have 40 to 128/],
  [{ botName: " " }, /botName is missing.*talk:bot:install/],
  [{ apiRoot: "cloud.example" }, /apiRoot must be a full address/],
  [{ login: { user: "ada", appPassword: "" } }, /appPassword is missing.*Security/],
])("names the fix for %j", (wrong, message) => {
  expect(() => nextcloudTalk({ ...options, ...wrong })).toThrow(message);
});

it("renders any Markdown within Talk's rules, and leaves mail addresses and people alone", async () => {
  const renderer = nextcloudTalk(options).render?.text as TextRenderer;
  const mentions = ["@all", '@"team/x"', '@"federated_group/x"'];
  await checkTextRenderer(renderer, {
    visibleText: ({ text }) => unescaped(text),
    mentions,
    runs: 8,
  });
  const [part] = renderer.render("jo@all.example @allen", {
    format: "plain",
    allowMentions: false,
  });
  expect(part?.text).toBe("jo@all.example @allen");
});
