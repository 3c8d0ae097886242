import { describe, expect, it } from "vitest";
import { NOTICE, setUp } from "./world.ts";

describe("by default", () => {
  it("ignores itself, bots and reactions", async () => {
    const { qa, clock, start, say, heard, dropped } = await setUp({ echoes: true });
    await start();
    await say("1", "hi");
    await say("1", "beep", { from: "bot" });
    qa.react(qa.messages()[0], "👍");
    await clock.settle();
    expect(heard).toEqual(["hi"]);
    expect(dropped()).toEqual(["self", "bot", "reaction"]);
  });

  it("answers only mentions and replies in a group, quotes them, and keeps no other talk", async () => {
    const { qa, start, say, heard, session } = await setUp({ guarantee: "reconcile" });
    await start();
    await say("group", "private gossip", { addressed: false });
    const mention = await say("group", "mention");
    await say("group", "reply", { addressed: false, replyToId: qa.messages()[0].id });
    await say("group", "to someone else", { addressed: false, replyToId: mention.id });
    expect(heard).toEqual(["mention", "reply"]);
    expect(qa.messages()[0].replyToId).toBe(mention.id);
    expect(JSON.stringify(await session.list("inbox", { limit: 9 }))).not.toContain("gossip");
  });

  it("follows a thread that it has joined, across a restart", async () => {
    const { qa, clock, start, heard } = await setUp();
    let source;
    const receive = { start: (ctx) => new Promise(() => (source = ctx)) };
    const channels = [{ ...qa.channel(), receive }];
    const inThread = (threadId, text, addressed = false) => ({
      type: "message",
      addressed,
      message: { id: text, target: { kind: "thread", id: "group", threadId }, body: { text } },
    });
    const first = await start({ channels });
    await source.accept([inThread("t", "early"), inThread("t", "hi", true), inThread("t", "and")]);
    await clock.until(first.stop());
    await start({ channels });
    await source.accept([inThread("t", "later"), inThread("other", "no")]);
    await clock.settle();
    expect(heard).toEqual(["hi", "and", "later"]);
  });
});

it("hears everything in a group, and reactions, when asked to", async () => {
  const { qa, clock, start, say } = await setUp();
  const onMessage = ({ message }) => message.reaction?.emoji ?? "heard";
  await start({ requireMention: false, reactions: true, onMessage });
  qa.react(await say("group", "talk", { addressed: false }), "👍");
  await clock.settle();
  expect(qa.texts()).toEqual(["heard", "👍"]);
});

describe("allowFrom", () => {
  it.each([
    ["a number", [42]],
    ["an id with stray spaces", [" 42\r\n"]],
    ["a list for the channel", { qa: ["42"] }],
    ["a function", ({ sender }) => sender.id === "42"],
  ])("takes %s", async (_, allowFrom) => {
    const { start, say, heard, dropped } = await setUp();
    await start({ allowFrom });
    await say("1", "stranger", { senderId: "7" });
    await say("1", "friend", { senderId: "42" });
    expect([heard, dropped()]).toEqual([["friend"], ["not_allowed"]]);
  });

  it.each([[[]], [async () => true]])("lets nobody in with %s", async (allowFrom) => {
    const { start, say, dropped } = await setUp();
    await start({ allowFrom });
    await say("1", "hi");
    expect(dropped()).toEqual(["not_allowed"]);
  });

  it("goes on to other people's messages when the function throws", async () => {
    const { start, say, heard, events } = await setUp();
    const roles = { 42: { isAdmin: true } };
    await start({ allowFrom: ({ sender }) => roles[sender.id].isAdmin });
    await say("1", "stranger", { senderId: "7" });
    await say("2", "friend", { senderId: "42" });
    expect(heard).toEqual(["friend"]);
    expect(events.error).toHaveLength(1);
  });

  it("refuses one list for several platforms", async () => {
    const { qa, start } = await setUp();
    const channels = [qa.channel(), qa.channel({ id: "other" })];
    await expect(start({ channels, allowFrom: ["42"] })).rejects.toThrow(/list for each/);
  });
});

describe("echoes", () => {
  it("drops an echo that has another id and beats its receipt, for a short time", async () => {
    const { qa, clock, start, heard, dropped } = await setUp();
    let source;
    const receive = {
      start: (ctx) => new Promise(() => (source = ctx)),
      echoes: { ttlMs: 5000, fingerprint: (unit) => unit.payload.text },
    };
    const sentAt = clock.now();
    const arrive = (id, timestamp) => {
      const target = { kind: "direct", id: "1" };
      const message = { id, target, timestamp, body: { text: "ping" } };
      return source.accept([{ type: "message", message, echoFingerprint: "ping" }]);
    };
    const bot = await start({ channels: [{ ...qa.channel(), receive }] });
    qa.script("send", (_, accept) => arrive("echo").then(accept));
    await clock.until(bot.send({ channel: "qa", to: "1", text: "ping" }));
    expect([heard, dropped()]).toEqual([[], ["echo"]]);
    await clock.advance(6000);
    await arrive("an echo that is read late", sentAt + 1000);
    await arrive("typed by a person");
    expect(heard).toEqual(["ping"]);
  });

  it.each([
    ["in a hidden field", true],
    ["through the sent ids of a shared store", false],
  ])("drops every part of another bot's failure notice, tagged %s", async (_, hiddenField) => {
    const limit = { size: 40, unit: "utf16" };
    const { qa, clock, start, say, dropped } = await setUp({ hiddenField, limit });
    const overheard = [];
    const broken = await start({ onMessage: () => Promise.reject(new Error("down")) });
    await start({
      channels: [qa.channel({ accountId: "listener" })],
      allowBots: true,
      requireMention: false,
      onMessage: ({ message }) => void overheard.push(message.body.text),
    });
    await say("group", "hi");
    await clock.advance(10_000);
    expect(qa.texts().join(" ")).toBe(NOTICE);
    expect(dropped()).toEqual(["failure_echo", "failure_echo"]);

    // The same words without the tag are an ordinary message.
    await clock.until(broken.send({ channel: "qa", to: "group", text: NOTICE }));
    await clock.advance(1000);
    expect(overheard.join(" ")).toBe(`hi ${NOTICE}`);
  });

  it("takes a message whose hidden field cannot be read as untagged", async () => {
    const { qa, start, say, heard } = await setUp();
    const origin = { encode: JSON.stringify, decode: (raw) => JSON.parse(raw.hidden) };
    await start({ channels: [{ ...qa.channel(), origin }] });
    await say("1", "hi", { hidden: "{broken" });
    expect(heard).toEqual(["hi"]);
  });

  it.each([0, 30_000])("stops two bots that answer each other %i ms apart", async (delayMs) => {
    const { qa, clock, start, say, sleep, dropped } = await setUp();
    const options = { allowBots: true, onMessage: () => sleep(delayMs).then(() => "and you") };
    await start({ ...options, requireMention: false });
    await start({ ...options, requireMention: false, channels: [qa.channel({ accountId: "b" })] });
    const talk = async () => {
      const enough = clock.now() + 20 * (delayMs + 1000);
      while (clock.now() < enough && qa.texts().length < 50) await clock.advance(1000 + delayMs);
    };
    await say("group", "talk");
    await talk();
    // Each answers the person, and then the other bot 8 times.
    expect(qa.texts()).toHaveLength(18);
    expect(dropped()).toEqual(["bot_loop", "bot_loop"]);
    await say("group", "again");
    await talk();
    expect(qa.texts()).toHaveLength(36);
  });
});
