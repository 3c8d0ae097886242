import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { irc } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { visibleText } from "./fake/lines.ts";
import { ircFixture } from "./fixture.ts";

const quiet = { onMessage: () => undefined };
const said = (turns) => turns.map(({ body }) => body.text);

it("renders any text as whole lines that fit", () =>
  checkTextRenderer(createRender().text, {
    visibleText: ({ text }) => visibleText(text),
    wellFormed: ({ text }) => !/[\r\n\0]/.test(text) && visibleText(text).trim() !== "",
  }));

describe("sending", () => {
  it("sends a reply that was stored during an outage, once, and offers no edit", async () => {
    const { start, probe, at, direct, texts, until } = await stageChannel(ircFixture());
    await probe.inject({ kind: "refuse" });
    const first = await start();
    const relation = { kind: "reply" };
    const { intentId } = await first.send({ ...at(direct), text: "a\nb", relation, waitMs: 0 });
    await first.stop({ drainMs: 0 });
    await probe.clearFaults();
    const bot = await start();
    await until(async () => expect(await texts(direct)).toEqual(["a", "b"]), 500);
    const { receipt } = await bot.result(intentId, { waitMs: 20_000 });
    expect(receipt.platformMessageIds).toEqual(["id1", "id2"]);
    await expect(bot.edit(receipt, "c")).rejects.toMatchObject({ code: "unsupported" });
  });

  it.each(["ada,bob", "#a,#b", "#a b", "ada\r\nQUIT", "$*", "*.example", ":ada"])(
    "writes nothing for the target %j",
    async (to) => {
      const { start, probe } = await stageChannel(ircFixture());
      const bot = await start();
      const send = (target) => bot.send({ channel: "irc", to: target, text: "hi" });
      await expect(send(to)).rejects.toMatchObject({ code: "invalid_target" });
      const result = await send({ kind: "direct", id: to }).catch(() => ({ status: "failed" }));
      expect([result.status, probe.operations()]).toEqual(["failed", []]);
    },
  );

  it.each([
    ["draft/react", "failed"],
    ["reply,draft/reply", "failed"],
    ["*,-typing", "failed"],
    ["*,-draft/react,-reply", "sent"],
  ])("with CLIENTTAGDENY=%s, a reaction is %s", async (denied, status) => {
    const { start, fake, at, direct } = await stageChannel(ircFixture());
    fake.features.push(`CLIENTTAGDENY=${denied}`);
    const bot = await start();
    const { receipt } = await bot.send({ ...at(direct), text: "hi" });
    expect((await bot.react(receipt, "👍")).status).toBe(status);
  });

  it("says that a bare server has no reactions", async () => {
    const { start, at, direct } = await stageChannel(ircFixture({ bare: true }));
    const bot = await start();
    const { receipt } = await bot.send({ ...at(direct), text: "hi" });
    const { failure } = await bot.react({ ...receipt, primaryPlatformMessageId: "1" }, "👍");
    expect(failure.message).toContain("does not support reactions");
  });
});

describe("logging in", () => {
  const sasl = { password: "wrong-password" };
  it.each([
    ["a wrong password", false, { sasl }, "auth", "904"],
    ["a server without SASL", true, { sasl }, "auth", "no SASL"],
    ["a nick in use", false, { nick: "person1", sasl: undefined }, "conflict", "433"],
  ])("stays off the network with %s", async (_case, bare, adapter, kind, words) => {
    const { start, at, group, probe, until } = await stageChannel(ircFixture({ bare }));
    const bot = await start({ adapter });
    const { status } = await bot.send({ ...at(group), text: "hi", waitMs: 0 });
    const failure = { kind, message: expect.stringContaining(words) };
    await until(() => expect(bot.health()[0].connection.failure).toMatchObject(failure));
    expect([status, probe.operations()]).toEqual(["queued", []]);
  });
});

describe("receiving", () => {
  it("trusts an account, and never a nick", async () => {
    const { start, fake, turns, until } = await stageChannel(ircFixture());
    await start({ ...quiet, allowFrom: ["ada", "@ada"] });
    fake.relay("ada", ":ada!u@example.test PRIVMSG helper :only the nick");
    fake.relay("ada", ":ada!u@example.test PRIVMSG helper :logged in", { account: "ada" });
    await until(() => expect(said(turns)).toEqual(["logged in"]));
  });

  it("hears mentions, actions and replies, and no notice, CTCP or longer nick", async () => {
    const { start, fake, at, group, turns, until } = await stageChannel(ircFixture());
    const { receipt } = await (await start(quiet)).send({ ...at(group), text: "hi" });
    const say = (rest, tags) => fake.relay(group.id, `:ada!u@example.test ${rest}`, tags);
    say("NOTICE #room1 :helper: a notice");
    say("PRIVMSG helper :\x01VERSION\x01");
    say("PRIVMSG #room1 :helper_2: not you");
    say("PRIVMSG #Room1 :\x0304,01HELPER\x0f, \x02hello");
    say("PRIVMSG #room1 :\x01ACTION waves at helper\x01");
    say("PRIVMSG #room1 :thanks", { "+draft/reply": receipt.primaryPlatformMessageId });
    await until(() => expect(said(turns)).toEqual(["hello", "* ada waves at helper", "thanks"]));
    expect(fake.commands.filter(({ verb }) => verb === "NOTICE")).toEqual([]);
  });

  it("reports a channel that refuses it, and listens in the others", async () => {
    const { start, fake, probe, group, turns, until } = await stageChannel(ircFixture());
    fake.refusals.set("JOIN #closed", "474");
    const logs = [];
    const logger = { warn: ({ reason }) => logs.push(reason) };
    await start({ ...quiet, logger, adapter: { channels: ["#closed", group.id] } });
    await probe.say(group, { text: "hello" });
    await until(() => expect(said(turns)).toEqual(["hello"]));
    expect(logs).toEqual([expect.stringMatching(/cannot join #closed.*474/)]);
  });

  it("reports history that it is refused, and goes on listening", async () => {
    const { start, fake, probe, group, turns, until } = await stageChannel(ircFixture());
    await (await start(quiet)).stop();
    await probe.say(group, { text: "missed" });
    fake.refusals.set(`CHATHISTORY ${group.id}`, "MESSAGE_ERROR");
    const logs = [];
    await start({ ...quiet, logger: { warn: ({ reason }) => logs.push(reason) } });
    await until(() => expect(logs).toEqual([expect.stringMatching(/missed.*MESSAGE_ERROR/)]));
    await probe.say(group, { text: "live" });
    await until(() => expect(said(turns)).toEqual(["live"]));
  });

  it("catches up where pages go only by time, and answers no retold join", async () => {
    const { start, fake, probe, clock, group, turns, until } = await stageChannel(ircFixture());
    fake.features.push("MSGREFTYPES=timestamp");
    await (await start(quiet)).stop();
    const missed = Array.from({ length: 12 }, (_, at) => `missed ${at}`);
    for (const text of missed) {
      clock.skip(1000);
      await probe.say(group, { text });
    }
    await start(quiet);
    await until(() => expect(turns.length).toBeGreaterThanOrEqual(missed.length));
    await probe.say(group, { text: "live" });
    await until(() => expect(said(turns)).toEqual([...missed, "live"]));
  });

  it("catches up past a page of messages, and a page of conversations", async () => {
    const { start, probe, clock, direct, turns, until } = await stageChannel(ircFixture());
    await (await start(quiet)).stop();
    const others = await Promise.all([1, 2, 3, 4, 5, 6].map(() => probe.conversation("direct")));
    const missed = Array.from({ length: 12 }, (_, at) => `missed ${at}`);
    for (const text of missed) await probe.say(direct, { text });
    for (const other of others) {
      clock.skip(1000);
      await probe.say(other, { text: "me too" });
    }
    await start(quiet);
    await until(() => expect(turns).toHaveLength(18));
    expect(said(turns.filter(({ target }) => target.id === direct.id))).toEqual(missed);
  });
});

describe("options", () => {
  const valid = { host: "127.0.0.1", nick: "helper" };
  it.each([
    [{ host: undefined }, "host is missing"],
    [{ host: "ircs://127.0.0.1" }, "only the server's name"],
    [{ host: "127.0.0.1:6697" }, "only the server's name"],
    [{ port: "high" }, "port must be"],
    [{ nick: "my bot" }, "nick must be one word"],
    [{ realName: "a\r\nQUIT" }, "realName holds a line break"],
    [{ sasl: {} }, "sasl.password is missing"],
    [{ channels: "#ops" }, "channels must be a list"],
    [{ channels: ["ops"] }, "channels[0] must be one channel"],
  ])("refuses %j", (wrong, words) => expect(() => irc({ ...valid, ...wrong })).toThrow(words));

  it("takes pasted values", () => {
    const pasted = { nick: " helper\r\n", port: "6697 ", sasl: { password: "\ufeffsecret\n" } };
    expect(irc({ ...valid, ...pasted }).secrets).toContain("secret");
  });
});
