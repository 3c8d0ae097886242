import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { twitch } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { chatEvent } from "./fake/fake-twitch.ts";
import { twitchFixture } from "./fixture.ts";

const HOUR = 3_600_000;
const quiet = { onMessage: () => undefined };
const said = (turns) => turns.map(({ body }) => body.text);

async function ordinaryUser(options = {}) {
  const stage = await stageChannel(twitchFixture({ moderator: false }));
  const bot = await stage.start(options);
  const send = (text, rest = {}) => bot.send({ ...stage.at(stage.group), text, ...rest });
  const shows = (texts, stepMs = 500) =>
    stage.until(async () => expect(await stage.texts(stage.group)).toEqual(texts), stepMs);
  return { ...stage, bot, send, shows };
}

it("renders any text as lines that fit and are no command", () =>
  checkTextRenderer(createRender().text, {
    visibleText: ({ text }) => text,
    wellFormed: ({ text }) => !/[\r\n]|^\s*[./]/.test(text) && text.trim() !== "",
  }));

describe("sending", () => {
  it("sends a reply that was stored during an outage, once, to a login", async () => {
    const { bot, send, shows, start, probe } = await ordinaryUser();
    await probe.inject({ kind: "refuse" });
    await send("hello", { to: "#Streamer101", relation: { kind: "reply" }, waitMs: 0 });
    await bot.stop({ drainMs: 0 });
    await probe.clearFaults();
    await start();
    await shows(["hello"]);
  });

  it("keeps one order between a login and its id, and the chat's history", async () => {
    const onMessage = async ({ history }) => ((await history()).length > 0 ? "again" : "a\nb\nc");
    const { send, shows, probe, group, until, texts } = await ordinaryUser({ onMessage });
    await probe.say(group, { text: "hi" });
    await until(async () => expect(await texts(group)).toContain("a"));
    await send("d", { to: "#streamer101", waitMs: 0 });
    await send("e", { waitMs: 0 });
    await shows(["a", "b", "c", "d", "e"]);
    await probe.say(group, { text: "hi" });
    await shows(["a", "b", "c", "d", "e", "again"]);
  });

  it("loses no line to the command parser or the duplicate filter", async () => {
    const { send, shows } = await ordinaryUser();
    await send("/ban ada\r\n.env is missing\n}\n}", { waitMs: 0 });
    await shows(["\u200b/ban ada", "\u200b.env is missing", "}", "}"]);
  });

  it.each([
    ["msg_banned", "failed", "permission"],
    ["user_timed_out", "failed", "permission"],
    ["a_code_from_next_year", "failed", "permission"],
    ["msg_rejected_mandatory", "failed", "invalid_payload"],
    ["msg_channel_suspended", "failed", "not_found"],
    ["automod_held", "unknown", "permission"],
    ["msg_rejected", "unknown", "permission"],
  ])("ends a reply dropped for %s as %s, without a repeat", async (code, status, kind) => {
    const { send, fake, probe } = await ordinaryUser();
    fake.drops.push({ code, message: "No" });
    const result = await send("hello", { relation: { kind: "reply" } });
    expect(result).toMatchObject({ status, failure: { kind } });
    expect(result.failure.message).toContain(code);
    expect(probe.operations()).toHaveLength(1);
  });

  it("tells the API's limit, slow mode and the chat's limit apart", async () => {
    const { bot, send, shows, fake, probe } = await ordinaryUser();
    const failures = [];
    bot.on("send.retrying", ({ failure }) => failures.push(failure));
    await probe.inject({ kind: "rate_limit", retryAfterMs: HOUR / 6 });
    fake.drops.push(
      { code: "msg_slowmode", message: "You can talk again in 12 seconds." },
      "too_fast",
    );
    await send("hello", { waitMs: 0 });
    await shows(["hello"], 10_000);
    expect(failures[0].retryAfterMs).toBeGreaterThan(HOUR / 60);
    expect(failures).toMatchObject([
      { kind: "rate_limit", scope: "account" },
      { kind: "rate_limit", scope: "conversation", retryAfterMs: 12_000 },
      { kind: "rate_limit", scope: "conversation", retryAfterMs: undefined },
    ]);
  });

  it("drops a reply's parent that is gone, and fails for an unknown login", async () => {
    const { send } = await ordinaryUser();
    expect((await send("hello", { replyTo: crypto.randomUUID() })).status).toBe("sent");
    expect((await send("hello", { to: "nobody" })).failure.kind).toBe("not_found");
  });

  it("fails a delete that lacks its scope, without pausing the account", async () => {
    const { start, fake, at, group } = await stageChannel(twitchFixture());
    fake.oauth.scopes = ["user:write:chat"];
    const bot = await start();
    const { receipt } = await bot.send({ ...at(group), text: "one" });
    expect((await bot.delete(receipt)).failure.message).toContain("moderator:manage:chat_messages");
    expect((await bot.send({ ...at(group), text: "two" })).status).toBe("sent");
  });
});

describe("tokens", () => {
  it("refreshes a revoked token, and keeps single-use refresh tokens over a restart", async () => {
    const adapter = { clientSecret: undefined };
    const { bot, send, shows, start, fake, at, group } = await ordinaryUser({ adapter });
    fake.oauth.isPublic = true;
    await send("one");
    fake.oauth.accessTokens.clear();
    await send("two", { waitMs: 0 });
    await shows(["one", "two"]);
    await bot.stop();
    fake.oauth.accessTokens.clear();
    await (await start({ adapter })).send({ ...at(group), text: "three", waitMs: 0 });
    await shows(["one", "two", "three"]);
    expect(fake.oauth.refreshes).toBe(3);
  });

  it("keeps messages while a token is dead, and sends them with a new one", async () => {
    const adapter = { refreshToken: undefined, accessToken: "expired-token" };
    const { bot, send, shows, start, until } = await ordinaryUser({ adapter });
    const pauses = [];
    bot.on("account.paused", ({ failure }) => pauses.push(failure.kind));
    await send("kept", { waitMs: 0 });
    await until(() => expect(pauses).toEqual(["auth"]));
    await bot.stop({ drainMs: 0 });
    await start({ adapter: { ...adapter, accessToken: " oauth:access-token-0\r\n" } });
    await shows(["kept"]);
  });

  it("validates every hour while it only listens", async () => {
    const { fake, clock, until } = await ordinaryUser(quiet);
    const before = fake.oauth.validations;
    const [session] = fake.eventSub.sessions.keys();
    clock.skip(HOUR);
    await until(() => expect(fake.oauth.validations).toBe(before + 1));
    expect([...fake.eventSub.sessions.keys()]).toEqual([session]);
  });
});

describe("receiving", () => {
  it("follows a session that moves, and misses nothing on the way", async () => {
    const { fake, probe, group, turns, until } = await ordinaryUser(quiet);
    const [before] = fake.eventSub.sessions.values();
    fake.eventSub.move(fake.options.eventSubUrl);
    await probe.say(group, { text: "on the old socket" });
    await until(() => expect(before.socket.readyState).toBe(before.socket.CLOSED), 100);
    await probe.say(group, { text: "on the new socket" });
    await until(() => expect(said(turns)).toEqual(["on the old socket", "on the new socket"]));
    expect([[...fake.eventSub.sessions.keys()], fake.eventSub.openSockets]).toEqual([
      [before.id],
      1,
    ]);
  });

  it.each([
    ["silence", (eventSub) => eventSub.forget()],
    ["a revocation", (eventSub) => eventSub.revoke("101", "authorization_revoked")],
  ])("subscribes again after %s", async (_case, disturb) => {
    const { fake, probe, group, turns, until } = await ordinaryUser(quiet);
    disturb(fake.eventSub);
    await until(async () => {
      await probe.say(group, { text: "again" });
      expect(said(turns)).toContain("again");
    }, 1000);
  });

  it("answers a reply to it, and a shared chat's message once", async () => {
    const { fake, turns, until } = await ordinaryUser(quiet);
    const say = (id, chat, text, extra) =>
      fake.eventSub.notify({
        ...chatEvent({ id, conversationId: chat, from: "person", text }),
        ...extra,
      });
    const reply = { parent_message_id: "earlier", parent_user_id: "900" };
    say("a", "101", "shared", { reply });
    say("b", "102", "shared", { reply, source_message_id: "a" });
    say("c", "102", "last", { reply });
    await until(() => expect(said(turns).sort()).toEqual(["last", "shared"]));
    expect(turns[0].relation).toEqual({ kind: "reply", replyToId: "earlier" });
  });

  it("listens in the chats that fit, and in the others once there is room", async () => {
    const { start, fake, probe, group, turns, until } = await stageChannel(twitchFixture());
    fake.eventSub.maxChats = 2;
    await start(quiet);
    await probe.say(group, { text: "hello" });
    await until(() => expect(said(turns)).toEqual(["hello"]));
    const [session] = fake.eventSub.sessions.values();
    fake.eventSub.maxChats = 100;
    await until(() => expect(session.chats.size).toBe(4), 500);
  });

  it("reports a chat that does not exist, and listens in the others", async () => {
    const logs = [];
    const { probe, group, turns, until } = await ordinaryUser({
      ...quiet,
      logger: { warn: ({ reason }) => logs.push(reason) },
      adapter: { channels: ["#gone", "Streamer101", 101] },
    });
    await probe.say(group, { text: "hello" });
    await until(() => expect(said(turns)).toEqual(["hello"]));
    expect(logs).toEqual([expect.stringContaining("cannot listen in #gone")]);
  });
});

it.each([
  [{ clientId: " " }, "clientId is missing"],
  [{ refreshToken: "" }, "refreshToken or accessToken is missing"],
  [{ channels: "#a" }, "channels must be a list"],
  [{ channels: ["#a", "two words"] }, "channels[1] must be"],
  [{ eventSubUrl: "http://127.0.0.1" }, "starts with wss://"],
])("refuses the option %j", (wrong, words) =>
  expect(() => twitch({ clientId: "id", refreshToken: "token", ...wrong })).toThrow(words),
);
