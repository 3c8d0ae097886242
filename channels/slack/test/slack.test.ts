import { PassThrough } from "node:stream";
import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { slack } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { readMrkdwn } from "./fake/content.ts";
import { APP_TOKEN, BOT, PERSON, TOKEN } from "./fake/protocol.ts";
import { slackFixture } from "./fixture.ts";

const stage = (setup = {}) => stageChannel(slackFixture(setup));
const quiet = { onMessage: () => undefined };
const said = (turns) => turns.map(({ body }) => body.text);
const photo = { data: new Uint8Array([1, 2, 3]), filename: "photo.png" };

describe.each([
  ["in Socket Mode", {}],
  ["by the Events API", { webhook: true }],
])("receiving %s", (_name, setup) => {
  it("gives one turn to a mention that comes as two events, and again after a restart", async () => {
    const { start, probe, fake, group, turns, until } = await stage(setup);
    const first = await start(quiet);
    const held = await probe.say(group, { text: "Hello" });
    await until(() => expect(turns).toHaveLength(1));
    await first.stop();

    await start(quiet);
    for (const type of ["message", "app_mention"]) {
      const event = { ...fake.workspace.toJson(held), type, channel: group.id };
      for (const retries of [1, 2]) {
        fake.delivery.send(group.id, "events_api", { type: "event_callback", event }, retries);
      }
    }
    await probe.say(group, { text: "Next" });
    await until(() => expect(said(turns)).toEqual(["Hello", "Next"]));
  });

  it("starts no turn for changes to a message", async () => {
    const { start, probe, fake, group, turns, until } = await stage(setup);
    const held = await probe.say(group, { text: "Before the start" });
    await start(quiet);
    await until(() => expect(fake.delivery.unacknowledged).toBe(0));
    // No event has told the bot of this one, so deduplication cannot be what stops it.
    const unseen = fake.platform.ledger.add({ ...held, id: undefined });
    unseen.raw = { ...held.raw, text: `<@${BOT.user}> Changed`, edited: { user: PERSON } };
    for (let count = 0; count < 10; count++) fake.announce(unseen);
    await probe.say(group, { text: "Next" });
    await until(() => expect(said(turns)).toContain("Next"));
    expect(said(turns)).not.toContain("Changed");
  });

  it("answers a slash command, and stores none of its credentials", async () => {
    const { start, fake, group, turns, texts, until } = await stage(setup);
    await start({ onMessage: ({ message }) => `Deploying ${message.command.args}` });
    fake.delivery.send(group.id, "slash_commands", {
      command: "/deploy",
      text: "a &amp; b",
      channel_id: group.id,
      user_id: PERSON,
      trigger_id: "1.2.abc",
      token: "secret-one",
      response_url: "http://127.0.0.1/secret-two",
    });
    await until(async () => expect(await texts(group)).toEqual(["Deploying a & b"]));
    expect(turns[0].command.name).toBe("deploy");
    expect(JSON.stringify(turns)).not.toContain("secret-");
  });
});

describe("the Events API", () => {
  it("answers the challenge, and refuses a signature that is too old", async () => {
    const { start, fake, clock } = await stage({ webhook: true });
    const bot = await start(quiet);
    const signed = fake.delivery.request("events_api", {
      type: "url_verification",
      challenge: "c",
    });
    const post = () =>
      bot.fetch(new Request("http://127.0.0.1/slack/default", { method: "POST", ...signed }));
    expect(await (await post()).json()).toEqual({ challenge: "c" });
    clock.skip(301_000);
    expect((await post()).status).toBe(401);
  });
});

describe("catching up", () => {
  it("answers no old history at first, and later what came while it was down", async () => {
    const { start, probe, clock, group, thread, direct, turns, until } = await stage();
    await probe.say(group, { text: "Long ago" });
    clock.skip(1000);
    await (await start(quiet)).stop();
    clock.skip(600_000);
    await probe.say(direct, { text: "Direct" });
    await probe.say(thread, { text: "Below an old message" });
    await start(quiet);
    await until(() => expect(said(turns).sort()).toEqual(["Below an old message", "Direct"]));
  });

  it("reads a joined thread whose parent has left the last page", async () => {
    const { start, probe, fake, clock, thread, turns, until } = await stage();
    const first = await start(quiet);
    await probe.say(thread, { text: "Join" });
    await until(() => expect(turns).toHaveLength(1));
    fake.workspace.pageSize = 2;
    const channel = { ...thread, kind: "group", threadId: undefined };
    for (const text of "abcd") await probe.say(channel, { text, addressed: false });
    await first.stop();
    clock.skip(600_000);
    await (await start(quiet)).stop();
    await probe.say(thread, { text: "And then", addressed: false });
    await start(quiet);
    await until(() => expect(said(turns)).toEqual(["Join", "And then"]));
  });

  it("gets through more threads than one minute's budget can read", async () => {
    const { start, probe, clock, group, turns, until } = await stage();
    await (await start(quiet)).stop();
    clock.skip(1000);
    for (let count = 0; count < 60; count++) {
      const parent = await probe.say(group, { text: "A topic", addressed: false });
      await probe.say({ ...group, threadId: parent.id }, { text: `Question ${count}` });
    }
    await start(quiet);
    clock.skip(61_000);
    await until(() => expect(new Set(said(turns)).size).toBe(60), 1000);
    expect(turns).toHaveLength(60);
  });

  it("reads a conversation out of turn, before a new message in it", async () => {
    const { start, probe, fake, clock, turns, until } = await stage();
    await (await start(quiet)).stop();
    clock.skip(1000);
    for (let count = 0; count < 60; count++) await probe.conversation("direct");
    const last = await probe.conversation("direct");
    await probe.say(last, { text: "Missed" });
    await start(quiet);
    await probe.say(last, { text: "New" });
    await until(() => expect(said(turns)).toEqual(["Missed", "New"]));
    expect(fake.calls("conversations.history")).toHaveLength(31);
  });

  it("loses nothing when Slack asks for a new socket", async () => {
    const { start, probe, fake, direct, turns, until } = await stage();
    await start(quiet);
    fake.delivery.refresh();
    await probe.say(direct, { text: "In between" });
    await until(() => expect(said(turns)).toEqual(["In between"]), 100);
  });
});

describe("previews", () => {
  async function streaming(kind, firstText = "One") {
    const scene = await stage();
    const answer = new PassThrough({ objectMode: true });
    const bot = await scene.start({ onMessage: () => answer });
    const sent = new Promise((resolve) => bot.on("send.sent", resolve));
    const question = await scene.probe.say(scene[kind], { text: "Go" });
    answer.write(firstText);
    const shows = (expected) =>
      scene.until(async () => expect(await scene.shown(scene[kind])).toMatchObject(expected), 100);
    return { ...scene, answer, question, sent, shows };
  }

  it("streams natively in the thread below a mention, with a status", async () => {
    const { answer, question, sent, shows, fake, group, until } = await streaming("group");
    await shows([{ text: "One", threadId: question.id, streaming: true }]);
    await until(() => expect(fake.platform.ledger.signals(group.id)[0].text).toBe("is typing…"));
    answer.write(" two");
    await shows([{ text: "One two", streaming: true }]);
    answer.end(" **three**");
    await shows([{ text: "One two three", streaming: false }]);
    expect(fake.calls("chat.startStream")).toMatchObject([{ recipient_user_id: PERSON }]);
    expect((await sent).receipt.parts).toMatchObject([{ threadId: question.id }]);
  });

  it("edits a draft in a direct chat, outside any thread", async () => {
    const { answer, shows, fake } = await streaming("direct");
    await shows([{ text: "One", threadId: undefined }]);
    answer.end(" two");
    await shows([{ text: "One two", earlierTexts: ["One"] }]);
    expect(fake.calls("chat.startStream")).toEqual([]);
  });

  it("delivers the rest once and well formed when Slack closes a stream inside a code block", async () => {
    const { answer, shows, shown, thread } = await streaming("thread", "Code:\n\n```js\none();\n");
    await shows([{ text: expect.stringContaining("one();"), streaming: true }]);
    (await shown(thread))[0].streaming = false;
    answer.write("two();\n");
    await shows([{ raw: { text: "Code:\n\n```\none();\ntwo();\n```" } }]);
    answer.end("```\n\nDone");
    await shows([{ raw: { text: "Code:\n\n```\none();\ntwo();\n```\n\nDone" } }]);
  });

  it("finds a stream whose start got no answer, and finishes it", async () => {
    const { start, probe, thread, shown, until } = await stage();
    const answer = new PassThrough({ objectMode: true });
    await start({ onMessage: () => answer });
    await probe.inject({ kind: "accept_then_reset" });
    await probe.say(thread, { text: "Go" });
    answer.write("**One**");
    await until(async () => expect(await shown(thread)).toHaveLength(1), 100);
    answer.end(" two");
    const whole = [{ text: "One two", streaming: false }];
    await until(async () => expect(await shown(thread)).toMatchObject(whole), 100);
  });
});

describe("sending", () => {
  it("finds a message in doubt on a later page of its thread", async () => {
    const { start, probe, fake, thread, at, texts, until } = await stage();
    const bot = await start();
    fake.workspace.pageSize = 2;
    for (const text of "abcd") await probe.say(thread, { text });
    await probe.inject({ kind: "accept_then_reset" });
    const sending = bot.send({ ...at(thread), text: "Once", waitMs: 3_600_000 });
    await until(() => expect(fake.calls("conversations.replies")).toHaveLength(3), 100);
    expect((await sending).status).toBe("sent");
    expect(await texts(thread)).toEqual(["Once"]);
  });

  it("keeps later messages behind a file that Slack is still scanning", async () => {
    const { start, fake, direct, at, texts, until } = await stage();
    const bot = await start();
    fake.files.scanMs = 3000;
    await bot.send({ ...at(direct), text: "Caption", media: photo, waitMs: 0 });
    await bot.send({ ...at(direct), text: "After", waitMs: 0 });
    await until(async () => expect(await texts(direct)).toEqual(["Caption", "After"]), 200);
    expect(fake.calls("files.completeUploadExternal")).toHaveLength(1);
  });

  it("sends buttons after a file, and an oversized card as text", async () => {
    const { start, direct, group, at, shown, texts } = await stage();
    const bot = await start();
    await bot.send({ ...at(direct), media: photo, buttons: [{ id: "ok", label: "OK" }] });
    expect(await shown(direct)).toMatchObject([{ media: [{}] }, { buttons: [{ label: "OK" }] }]);
    await bot.send({ ...at(group), card: { title: "T".repeat(151), text: "Body" } });
    expect(await texts(group)).toEqual([`${"T".repeat(151)}\nBody`]);
  });

  it("writes to a person by member id, and can edit that message", async () => {
    const { start, fake } = await stage();
    const bot = await start();
    const { receipt } = await bot.send({ channel: "slack", to: PERSON, text: "Hi" });
    await bot.edit(receipt, { text: "Hello" });
    expect(fake.platform.ledger.visible(`D${PERSON}`)).toMatchObject([{ text: "Hello" }]);
  });

  it("keeps a person's history after writing to them by their own id", async () => {
    const { start, fake, probe, until, texts } = await stage();
    const direct = { kind: "direct", id: `D${PERSON}`, to: `D${PERSON}` };
    fake.workspace.channels.add(direct.id);
    const bot = await start({
      onMessage: async ({ history }) => `${(await history()).length} before`,
    });
    await probe.say(direct, { text: "one" });
    await until(async () => expect(await texts(direct)).toEqual(["0 before"]));
    await bot.send({ channel: "slack", to: PERSON, text: "Hi", waitMs: 0 });
    await until(async () => expect(await texts(direct)).toContain("Hi"), 200);
    await probe.say(direct, { text: "two" });
    await until(
      async () => expect(await texts(direct)).toEqual(["0 before", "Hi", "2 before"]),
      200,
    );
  });

  it("pings a crowd only when asked to", async () => {
    const { start, group, at, shown } = await stage();
    const bot = await start();
    for (const allowMentions of [false, true]) {
      await bot.send({ ...at(group), text: "<!here> @channel", allowMentions });
    }
    expect((await shown(group)).map(({ pinged }) => pinged)).toEqual([[], ["here", "channel"]]);
  });

  it.each([
    [{ error: "not_in_channel" }, { kind: "permission" }],
    [{ error: "storage_limit_reached" }, { kind: "permission" }],
    [{ error: "slack_connect_blocked_file_type" }, { kind: "permission" }],
    [{ error: "attachment_payload_limit_exceeded" }, { kind: "invalid_payload" }],
    [{ error: "channel_not_found" }, { kind: "not_found" }],
    [{ error: "msg_too_long" }, { kind: "invalid_payload" }],
    [
      { error: "missing_scope", needed: "chat:write" },
      { kind: "permission", message: expect.stringContaining("chat:write") },
    ],
  ])("fails on %j inside an HTTP 200", async (refusal, failure) => {
    const { start, fake, group, at } = await stage();
    fake.refusals.set("chat.postMessage", refusal);
    const result = await (await start()).send({ ...at(group), text: "Hi" });
    expect(result).toMatchObject({ status: "failed", failure });
  });

  it("gives its token to no file address outside Slack", async () => {
    const { start, probe, fake, direct, until } = await stage();
    const elsewhere = await fake.platform.serve(() => new Response("bytes"));
    let outcome: unknown;
    await start({
      async onMessage({ message, download }) {
        outcome = await download(message.attachments[0]).catch((error) => error.message);
      },
    });
    const attachment = { filename: "a.txt", bytes: photo.data, url: elsewhere.url };
    await probe.say(direct, { text: "Look", attachment });
    await until(() => expect(outcome).toContain("not stored by Slack"));
    expect(elsewhere.requests).toEqual([]);
  });
});

describe("mrkdwn", () => {
  const { text: renderer } = createRender();

  it("fits, arrives whole and pings nobody, for any text", { timeout: 60_000 }, () =>
    checkTextRenderer(renderer, {
      visibleText: ({ text }) => readMrkdwn(text, { keepsZeroWidth: true }).text,
      mentions: ["<!channel>", "<!subteam^S0TEAM>", "@everyone"],
    }),
  );

  it("uses Slack's markers, and keeps references to people live", () => {
    const source = "**a** *b* ~~c~~ [d](https://example.com) <@U0ADA> List<String> & co";
    expect(renderer.render(source, { format: "markdown", allowMentions: false })).toEqual([
      { text: "*a* _b_ ~c~ <https://example.com|d> <@U0ADA> List&lt;String&gt; &amp; co" },
    ]);
  });
});

describe("options", () => {
  it.each([
    [{}, /token is missing.*OAuth & Permissions/],
    [{ token: APP_TOKEN }, /token must look like xoxb-/],
    [{ token: TOKEN, appToken: TOKEN }, /appToken must look like xapp-/],
    [{ token: TOKEN, signingSecret: " " }, /signingSecret is missing/],
    [{ token: TOKEN, appToken: APP_TOKEN, signingSecret: "s" }, /not both/],
    [{ token: TOKEN, apiRoot: "slack.com" }, /apiRoot must be a full address/],
  ])("refuses %j", (options, message) => {
    expect(() => slack(options)).toThrow(message);
  });

  it("takes a pasted token, and names the fix for a channel's name", async () => {
    const { start, group, at } = await stage();
    const bot = await start({ adapter: { token: `\ufeff${TOKEN}\r\n` } });
    expect((await bot.send({ ...at(group), text: "Hi" })).status).toBe("sent");
    await expect(bot.send({ ...at(group), to: "#general", text: "Hi" })).rejects.toThrow(/C0123/);
  });
});
