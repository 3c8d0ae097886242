import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { bareText, markdownText } from "../src/dialect.ts";
import { qqbot } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { signed } from "./fake/fake-qq.ts";
import { readText } from "./fake/messages.ts";
import { qqbotFixture } from "./fixture.ts";

const MINUTE_MS = 60_000;
const stage = (setup = {}) => stageChannel(qqbotFixture({ rateLimits: false, ...setup }));
const seqsOf = (messages) => messages.map(({ raw }) => raw.msg_seq);
const replyIn = ({ inboundMessageId }) => ({ relation: { kind: "reply", inboundMessageId } });
const quiet = { onMessage: () => undefined };

it.each([
  [true, markdownText],
  [false, bareText],
])("fits any text (Markdown: %s)", (isMarkdown, renderer) =>
  checkTextRenderer(renderer(), {
    visibleText: ({ text }) => readText(text, isMarkdown).text,
    mentions: ["<qqbot-at-everyone />", "@everyone"],
    runs: 15,
  }),
);

describe("passive replies", () => {
  it.each([
    ["direct", [1, 2, 3, 4, undefined, undefined]],
    ["group", [1, 2, 3, 4, 5, undefined]],
  ])("are numbered up to the cap of a %s chat, and the rest is proactive", async (kind, seqs) => {
    const { start, probe, shown, until, [kind]: where } = await stage();
    await start({ onMessage: () => [..."abcdef"] });
    await probe.say(where, { text: "Go" });
    await until(async () => expect(seqsOf(await shown(where))).toEqual(seqs));
    expect(await probe.operations()).toHaveLength(6);
  });

  it("keep their number over a lost response and a restart", async () => {
    const { start, at, probe, direct, shown, until } = await stage();
    const first = await start();
    await probe.inject({ kind: "accept_then_hang" });
    const message = { ...at(direct), ...replyIn(direct), payloads: ["a", "b"] };
    const { intentId } = await first.send({ ...message, waitMs: 0 });
    await until(async () => expect(await shown(direct)).toHaveLength(1));
    await first.stop({ drainMs: 0 });
    const { status, receipt } = await (await start()).result(intentId, { waitMs: 20_000 });
    expect([status, receipt.possibleDuplicate]).toEqual(["sent", undefined]);
    expect(seqsOf(await shown(direct))).toEqual([1, 2]);
  });

  it("keep their number when QQ reports a fault of its own", async () => {
    const { start, at, fake, direct, texts } = await stage();
    fake.messages.rules.faults = 1;
    const result = await (await start()).send({ ...at(direct), ...replyIn(direct), text: "a" });
    expect([result.status, await texts(direct)]).toEqual(["sent", ["a"]]);
  });

  it("become proactive when QQ does not know the message", async () => {
    const { start, at, direct, texts } = await stage();
    const relation = replyIn({ inboundMessageId: "other" });
    await (await start()).send({ ...at(direct), ...relation, text: "a" });
    expect(await texts(direct)).toEqual(["a"]);
  });

  it("skip a number that another program has used", async () => {
    const { start, at, fake, direct, shown } = await stage();
    fake.messages.usedSeqs.set(direct.inboundMessageId, new Set([1]));
    await (await start()).send({ ...at(direct), ...replyIn(direct), text: "a" });
    expect(seqsOf(await shown(direct))).toEqual([2]);
  });

  it("become proactive when QQ says that the window has closed", async () => {
    const { start, at, clock, group, shown } = await stage();
    clock.skip(6 * MINUTE_MS);
    await (await start()).send({ ...at(group), ...replyIn(group), text: "Late" });
    expect(seqsOf(await shown(group))).toEqual([undefined]);
  });

  it("are held, and never made proactive, if the window closes on a doubt", async () => {
    const { start, at, probe, clock, group, shown, until } = await stage();
    const first = await start();
    await probe.inject({ kind: "accept_then_hang" });
    const { intentId } = await first.send({
      ...at(group),
      ...replyIn(group),
      text: "a",
      waitMs: 0,
    });
    await until(async () => expect(await shown(group)).toHaveLength(1));
    await first.stop({ drainMs: 0 });
    clock.skip(6 * MINUTE_MS);
    expect((await (await start()).result(intentId, { waitMs: 20_000 })).status).toBe("unknown");
    expect(await shown(group)).toHaveLength(1);
  });

  it("fall back to bare text without using up the cap", async () => {
    const { start, at, fake, direct, texts } = await stage();
    Object.assign(fake.messages.rules, { markdown: false, proactive: false });
    const payloads = ["**a**", "b_", "c", "d"];
    await (await start()).send({ ...at(direct), ...replyIn(direct), payloads });
    expect(await texts(direct)).toEqual(["a", "b_", "c", "d"]);
  });
});

describe("a stream", () => {
  async function stream(disturb, operations) {
    const set = await stage();
    const { start, probe, direct, shown, until } = set;
    async function* onMessage() {
      yield "One **two thr";
      await until(async () => expect(await shown(direct)).toMatchObject([{ streaming: true }]));
      await disturb(set);
      yield "ee** four";
    }
    await start({ onMessage });
    await probe.say(direct, { text: "Go" });
    const final = [["One two three four", false]];
    const read = ({ text, streaming = false }) => [text, streaming];
    const made = async () => (await probe.operations()).map(({ operation }) => operation);
    await until(async () => expect(await made()).toEqual(operations), 20);
    expect((await shown(direct)).map(read)).toEqual(final);
  }

  it("is closed with the answer, also where it was cut inside markup", async () => {
    await stream(() => {}, ["send", "edit"]);
  });

  it("that QQ has timed out is replaced by an ordinary message", async () => {
    const timeOut = ({ fake }) => Object.assign(fake.messages.rules, { streamIdleMs: 0 });
    await stream(timeOut, ["send", "edit", "send", "delete"]);
  });

  it("leaves one answer when the response to its last frame is lost", async () => {
    const lose = ({ probe }) => probe.inject({ kind: "accept_then_reset" });
    await stream(lose, ["send", "edit", "edit", "send", "delete"]);
  });

  const CODE = "```\na\n\nb\n```";
  it.each([
    ["is continued from its last paragraph", 6, [`One\n\n${CODE}`, `${CODE}\n\nEnd`]],
    ["is continued where QQ might still recall it", 1.6, [`One\n\n${CODE}`, `${CODE}\n\nEnd`]],
    ["is finished in place above a later message", 3, [`One\n\n${CODE}\n\nEnd`, "Later"]],
  ])("that is too old to replace %s", async (_name, minutes, expected) => {
    const { start, at, fake, probe, clock, direct, texts, until } = await stage();
    const isOvertaken = expected.includes("Later");
    async function* onMessage() {
      yield `One\n\n${CODE}\n\nE`;
      await until(async () => expect(await texts(direct)).toEqual([`One\n\n${CODE}`]));
      clock.skip(minutes * MINUTE_MS);
      if (isOvertaken) await bot.send({ ...at(direct), text: "Later" });
      else fake.messages.rules.streamIdleMs = 0;
      yield "nd";
    }
    const bot = await start({ onMessage, turnTimeoutMs: 60 * MINUTE_MS });
    await probe.say(direct, { text: "Go" });
    await until(async () => expect(await texts(direct)).toEqual(expected), 20);
    await bot.stop();
    expect(await texts(direct)).toEqual(expected);
  });

  it("only ever grows, wherever the text is cut", () => {
    const source =
      "# 标题\n\n你好**世界**, a_b and *more words* `x y`\n\n- one\n- two\n\n```js\nf(1)\n```\nEnd";
    const options = { format: "markdown", allowMentions: false };
    const renderer = createRender({ markdown: true }).text;
    const [{ text: final }] = renderer.render(source, options);
    const growing = renderer.stream(options);
    const frames = [...source].flatMap((character) => {
      growing.push(character);
      return growing.parts().map(({ text }) => text);
    });
    expect(frames.at(-1)).toContain("f(1)");
    expect(frames.filter((frame) => !final.startsWith(frame))).toEqual([]);
  });
});

describe("tags", () => {
  const IMAGE = "<qqimg>https://example.com/a.png</qqimg>";
  const speak = async (words) => Buffer.from(`#!SILK_V3${words}`);
  const mute = () => Promise.reject(new Error("No voice"));
  it.each([
    ["stay text by default", {}, IMAGE, [IMAGE]],
    ["become files, in order", { mediaTags: true }, `A ${IMAGE} B`, ["A", "image", "B"]],
    [
      "take their kind from the extension",
      { mediaTags: true },
      ["a.MP4?b", "a.pdf", "a"]
        .map((name) => `<qqmedia>https://example.com/${name}</qqmedia>`)
        .join(""),
      ["video", "file", "image"],
    ],
    ["stay text in code", { mediaTags: true }, `\`${IMAGE}\``, [`\`${IMAGE}\``]],
    ["read no path", { mediaTags: true }, "<qqfile>a.txt</qqfile>", ["<qqfile>a.txt</qqfile>"]],
    [
      "leave their URL if QQ cannot fetch it",
      { mediaTags: true },
      "<qqimg>https://example.com/missing</qqimg>",
      ["https://example.com/missing"],
    ],
    ["speak words", { speak }, "<qqvoice>你好</qqvoice>", ["voice"]],
    ["leave the words if speech fails", { speak: mute }, "<qqvoice>你好</qqvoice>", ["你好"]],
  ])("%s", async (_name, adapter, text, expected) => {
    const { start, at, direct, shown } = await stage();
    await (await start({ adapter })).send({ ...at(direct), text });
    expect((await shown(direct)).map((one) => one.media?.[0].kind ?? one.text)).toEqual(expected);
  });
});

it("holds a message that waits for review, and does not send it again", async () => {
  const { start, at, fake, probe, direct } = await stage();
  fake.messages.rules.review = true;
  const result = await (await start()).send({ ...at(direct), text: "a", relation: "followup" });
  expect([result.status, (await probe.operations()).length]).toEqual(["unknown", 1]);
});

it("sends each message once across a token's end and its revocation", async () => {
  const { start, fake, at, clock, group, texts } = await stage();
  const bot = await start();
  for (const text of ["First", "Expired", "Revoked"]) {
    if (text === "Expired") clock.skip(180 * MINUTE_MS);
    if (text === "Revoked") fake.token.endsAt = 0;
    await bot.send({ ...at(group), text });
  }
  expect(await texts(group)).toEqual(["First", "Expired", "Revoked"]);
});

describe("receiving", () => {
  it("beats, and identifies again when its session and token are gone", async () => {
    const { start, fake, probe, group, until, turns } = await stage();
    await start(quiet);
    await until(() => expect(fake.gateway.heartbeats).toContain(1), 5000);
    const { socket } = fake.gateway.session;
    fake.gateway.session = undefined;
    fake.token.endsAt = 0;
    socket.close(4009);
    await until(() => expect(fake.gateway.session).toBeDefined(), 500);
    await probe.say(group, { text: "/help me" });
    await until(() => expect(turns).toMatchObject([{ command: { name: "help", args: "me" } }]));
  });

  it("finds its mention among all of a group's messages, and stores no token", async () => {
    const { start, fake, group, until, turns } = await stage();
    await start(quiet);
    await until(() => expect(fake.gateway.session).toBeDefined());
    const face = `<faceType=1,faceId="14",ext="${btoa('{"text":"smile"}')}">`;
    for (const id of ["OTHER", "BOT"]) {
      const { d } = fake.payloadOf({
        id,
        text: `<@${id}> Hi${face}`,
        conversationId: group.id,
        at: 1,
      });
      const mentions = [{ id, is_you: id === "BOT" }];
      const message_scene = { ext: ["msg_idx=1", "auth_token=secret"] };
      fake.gateway.dispatch("GROUP_MESSAGE_CREATE", { ...d, mentions, message_scene });
    }
    await until(() => expect(turns).toMatchObject([{ id: "BOT", body: { text: "Hi[smile]" } }]));
    expect(turns[0].raw.message_scene.ext).toEqual(["msg_idx=1"]);
  });

  it("keeps a session that QQ says can be resumed", async () => {
    const { start, fake, until } = await stage();
    await start(quiet);
    await until(() => expect(fake.gateway.heartbeats).toContain(1), 5000);
    const { id, socket } = fake.gateway.session;
    socket.send('{"op":9,"d":true}');
    await until(() => expect(fake.gateway.session.socket).not.toBe(socket), 500);
    expect(fake.gateway.session.id).toBe(id);
  });

  it("answers the documented challenge, signs no event, and refuses a stale one", async () => {
    const { start, fake, clock, direct, turns, until } = await stage({ webhook: true });
    const bot = await start(quiet);
    const post = (...request) =>
      bot.fetch(
        new Request("http://127.0.0.1/qqbot/default", { method: "POST", ...signed(...request) }),
      );
    const challenge = (token) =>
      post({ op: 13, d: { plain_token: token, event_ts: "1725442341" } }, "missing");
    expect((await (await challenge("Arq0D5A61EgUu4OxUvOp")).json()).signature).toBe(
      "87befc99c42c651b3aac0278e71ada338433ae26fcb24307bdc5ad38c1adc2d01bcfcadc0842edac85e85205028a1132afe09280305f13aa6909ffc2d652c706",
    );
    expect((await challenge('{"op":0}')).status).toBe(401);

    const event = (text) => fake.payloadOf({ id: text, text, conversationId: direct.id, at: 1 });
    expect((await post(event("Old"), "valid", clock.now() - 1500 * MINUTE_MS)).status).toBe(401);
    expect(await (await post(event("New"), "valid", clock.now())).json()).toEqual({ op: 12, d: 0 });
    await until(() => expect(turns.map(({ id }) => id)).toEqual(["New"]));
  });

  it("downloads from no host but QQ's", async () => {
    const { fake } = await stage();
    // Aborted, so that nothing connects even if the guard fails.
    const ctx = { signal: AbortSignal.abort() };
    const download = qqbot(fake.options).download(ctx, "https://qq.com.example.invalid/a");
    await expect(download).rejects.toThrow("not one of QQ's file hosts");
  });
});

it.each([
  [{ appId: "" }, /appId is missing.*q\.qq\.com/],
  [{ appSecret: "\n" }, /appSecret is missing/],
  [{ tokenRoot: "bots" }, /tokenRoot must be a full address/],
  [{ speak: true }, /speak must be a function/],
])("refuses the option %j", (change, message) => {
  expect(() => qqbot({ appId: 1, appSecret: "s", ...change })).toThrow(message);
});

it("refuses a QQ number as a target", () => {
  expect(() => qqbot({ appId: 1, appSecret: "s" }).resolveTarget("10001")).toThrow("openid");
});
